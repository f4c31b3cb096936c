// Starting Pyodide, with wordsieve in it, from the build's packs.

import { SITE, fetchPack } from "./store.js";

const EMPTY_ZIP = Uint8Array.from({ length: 22 }, (_, at) => [0x50, 0x4b, 5, 6][at]);

/** Write the files of a pack into `folder`. packs.py gives the format. */
function unpack(FS, folder, pack) {
  let at = pack.indexOf("\n".charCodeAt()) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, pack.subarray(at, (at += size)), { canOwn: true });
  }
}

const imported = (bytes) =>
  import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));

/** Gives `pyodide`, and `install` for a further pack. `onProgress` is told the share fetched. */
export async function startPython(engine, onProgress = () => {}) {
  const packs = [engine.loader, engine.glue, engine.python, engine.stdlib, engine.solver];
  const total = packs.reduce((sum, { bytes }) => sum + bytes, 0);
  let fetched = 0;
  const onBytes = (bytes) => onProgress((fetched += bytes) / total);
  const all = Promise.all(packs.map((pack) => fetchPack(pack, onBytes)));
  const [loader, glue, wasm, stdlib, solver] = await all;
  const [{ loadPyodide }] = await Promise.all([loader, glue].map(imported));

  // Pyodide can only fetch its two large files itself, so for that while it is handed them.
  const [realFetch, realInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  const pyodide = await new Promise((resolve, reject) => {
    // A pack that is asked for meanwhile must still be fetched.
    self.fetch = async (url, options) =>
      /\.(wasm|zip)$/.test(url) ? new Response(EMPTY_ZIP) : realFetch(url, options);
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(wasm, imports).catch(reject); // Pyodide would wait for ever.
    const fsInit = (FS) => unpack(FS, engine.library, stdlib);
    const settings = { indexURL: SITE.href, lockFileContents: engine.lock, fsInit };
    loadPyodide(settings).then(resolve, reject);
  }).finally(() => {
    [self.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  });

  const install = (pack) => {
    unpack(pyodide.FS, `${engine.library}/site-packages`, pack);
    pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  };
  install(solver);
  return { pyodide, install };
}
