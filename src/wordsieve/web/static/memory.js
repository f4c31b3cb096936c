// What the browser keeps between visits. Where storage is blocked or full, it lasts for this one.

// Other sites may share this origin, as on GitHub Pages. These names are older than that care.
const PLAIN_NAMES = ["dark", "contrast", "settings"];

const keyOf = (name) => (PLAIN_NAMES.includes(name) ? name : `wordsieve ${name}`);

const unstored = new Map();
let hasFailed = false;

/** Whether all that was to be kept has been stored. */
export const isKept = () => !hasFailed;

export function recall(name) {
  if (unstored.has(name)) return unstored.get(name);
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)));
  } catch {
    return null;
  }
}

/** Null forgets. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
    hasFailed = true;
  }
}

/** Safari clears a site that has not been visited for a week, unless it has granted this. */
export const askForLastingStorage = () => navigator.storage?.persist?.().catch(() => {});

/** The result of `action` on the store of uploads, which are too large for localStorage. */
async function withUploads(mode, action) {
  const opening = indexedDB.open("wordsieve");
  opening.onupgradeneeded = () => opening.result.createObjectStore("uploads");
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  const transaction = opening.result.transaction("uploads", mode);
  const request = action(transaction.objectStore("uploads"));
  opening.result.close();
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  return request.result;
}

export const recallUploads = () => withUploads("readonly", (all) => all.getAll()).catch(() => []);

/** Keep `upload` under its `id`. */
export const rememberUpload = (upload) =>
  withUploads("readwrite", (all) => all.put(upload, upload.id)).catch(() => (hasFailed = true));

export const forgetUpload = (id) =>
  withUploads("readwrite", (all) => all.delete(id)).catch(() => {});
