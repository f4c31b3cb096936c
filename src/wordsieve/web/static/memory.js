// What the browser keeps between visits. Where storage is blocked or full, nothing is kept.

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {}
}

/** The result of `action` on the store of uploads, which are too large for localStorage. */
export async function withUploads(action) {
  const settled = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  try {
    const opening = indexedDB.open("wordsieve");
    opening.onupgradeneeded = () => opening.result.createObjectStore("uploads");
    const database = await settled(opening);
    const transaction = database.transaction("uploads", "readwrite");
    const result = settled(action(transaction.objectStore("uploads")));
    database.close();
    return await result;
  } catch {
    return undefined;
  }
}
