// Fetching a pack, once. It goes into the service worker's cache, even before there is one.

/** The site's own address. This file is in a folder of it. */
export const SITE = new URL("..", import.meta.url);

const STALL_MS = 15_000; // A download that brings nothing for this long is given up.

/** A pack cannot be had: the device is offline, the download stalled, or the build is gone. */
export class Unfetched extends Error {}

// Without HTTPS, or where storage is blocked or full, nothing is kept.
const opened = Promise.resolve(self.caches?.open(`wordsieve ${SITE}`)).catch(() => null);

let lastProgress;

/** The unpacked bytes of `{url}`. `onBytes` is told the size of each piece that comes. */
export async function fetchPack({ url }, onBytes = () => {}) {
  const [address, cache, pieces] = [new URL(url, SITE), await opened, []];
  const stalled = new AbortController();
  const { signal } = stalled;
  // On a slow line one pack may wait for the others, so any pack's progress counts.
  const watch = setInterval(() => Date.now() - lastProgress > STALL_MS && stalled.abort(), 500);
  lastProgress = Date.now();
  const counter = new TransformStream({
    transform(piece, stream) {
      lastProgress = Date.now();
      pieces.push(piece);
      onBytes(piece.length);
      stream.enqueue(piece);
    },
  });
  let kept, unpacked;
  try {
    kept = await cache?.match(address, { ignoreVary: true }).catch(() => null);
    const { body } = kept ?? (await fetch(address, { signal }));
    const stream = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    unpacked = await new Response(stream).arrayBuffer();
  } catch {
    throw new Unfetched(url);
  } finally {
    clearInterval(watch);
  }
  // Only now is it known to be whole, and no page of excuses.
  if (!kept) await cache?.put(address, new Response(new Blob(pieces))).catch(() => {});
  return new Uint8Array(unpacked);
}
