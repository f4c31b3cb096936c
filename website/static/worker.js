// The worker that holds the solver. Its first message is the build, and each later one a job.

import { startPython } from "./python.js";
import { Unfetched, fetchPack } from "./store.js";

let build, started;
const packs = new Map();

/** Whether a blob's address still leads anywhere. Nothing else can be heard during a search. */
function isLive(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  try {
    request.send();
  } catch {
    return false;
  }
  return true;
}

// This is never revoked. If it cannot be read either, a search runs to its time limit.
const witness = URL.createObjectURL(new Blob(["."], { type: "text/plain" }));

async function start() {
  // Pyodide tells an iPad from a Mac by this, which a worker lacks, and crashes if it is wrong.
  Object.defineProperty(navigator, "maxTouchPoints", { value: build.maxTouchPoints });
  const python = await startPython(build.engine, (progress) => postMessage({ progress }));
  const { answer } = python.pyodide.pyimport("answering");
  postMessage({ ready: true });
  return { ...python, answer };
}

/** Install a pack, once. It is fetched while Python starts. */
function need(pack) {
  if (!packs.has(pack)) {
    const both = Promise.all([started, fetchPack(pack)]);
    packs.set(
      pack,
      both.then(([{ install }, bytes]) => install(bytes)),
    );
    both.catch(() => packs.delete(pack));
  }
  return packs.get(pack);
}

/** The kind of a job's reply and its content, as in answering.py. */
async function work({ route, body, token }) {
  if (Object.hasOwn(build.packs, body.list)) await need(build.packs[body.list]);
  const row = build.routes[route];
  if (row?.kind === "upload") await need(build.engine.readers);
  const { answer } = await started;
  if (!row) return ["json", "null"];
  const isWanted = () => !token || isLive(token) || !isLive(witness);
  if (!isWanted()) return ["stopped"];
  const proxy = answer(JSON.stringify(row), JSON.stringify(body), isWanted);
  const reply = proxy.toJs();
  proxy.destroy();
  return reply;
}

/** After this, Python cannot be trusted, and the page starts another worker. */
function fail(error) {
  if (!(error instanceof Unfetched)) console.error(error);
  postMessage({ failure: error instanceof Unfetched ? "unfetched" : "broken" });
}

onmessage = async ({ data }) => {
  if (!build) {
    build = data;
    started = start();
    return started.catch(fail);
  }
  try {
    postMessage({ id: data.id, reply: await work(data) });
  } catch (error) {
    if (!(error instanceof Unfetched)) return fail(error);
    postMessage({ id: data.id, reply: ["unfetched", error.message] });
  }
};
