// Fetching a pack, once. It goes into the service worker's cache, even before there is one.

/** The site's own address. This file is in a folder of it. */
export const SITE = new URL("..", import.meta.url);

/** A pack cannot be had: the device is offline, or the host has a newer build. */
export class Unfetched extends Error {}

// Without HTTPS, or where storage is blocked or full, nothing is kept.
const opened = Promise.resolve(self.caches?.open(`wordsieve ${SITE}`)).catch(() => null);

/** The unpacked bytes of `{url}`. `onBytes` is told the size of each piece that comes. */
export async function fetchPack({ url }, onBytes = () => {}) {
  const [address, cache, pieces] = [new URL(url, SITE), await opened, []];
  const counter = new TransformStream({
    transform(piece, stream) {
      pieces.push(piece);
      onBytes(piece.length);
      stream.enqueue(piece);
    },
  });
  let kept, unpacked;
  try {
    kept = await cache?.match(address, { ignoreVary: true }).catch(() => null);
    const { body } = kept ?? (await fetch(address));
    const stream = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    unpacked = await new Response(stream).arrayBuffer();
  } catch {
    throw new Unfetched(url);
  }
  // Only now is it known to be whole, and no page of excuses.
  if (!kept) await cache?.put(address, new Response(new Blob(pieces))).catch(() => {});
  return new Uint8Array(unpacked);
}
