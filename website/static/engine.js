// The page's side of the worker: starting it, giving it jobs, and stopping them.
//
// A worker that is searching reads no messages, and shared memory needs headers that plain hosts
// do not send. So a search has a token, the address of a blob, which it looks up as it goes.
// Revoking the address stops it.

import { build, trusted } from "./build.js";
import { showLoading } from "./loading.js";
import { keepOffline } from "./offline.js";

const jobs = new Map();
let worker, isReady;
let count = 0;

export const isStarting = () => Boolean(worker) && !isReady;

export function start() {
  isReady = false;
  worker = new Worker(trusted(new URL("worker.js", import.meta.url)), { type: "module" });
  worker.onerror = ({ message }) => fail(message ? "broken" : "unfetched");
  worker.onmessage = ({ data: { progress, ready, failure, id, reply } }) => {
    if (reply) settle(jobs.get(id), reply);
    else if (failure) fail(failure);
    else showLoading(ready ? null : progress);
    if (!ready) return;
    isReady = true;
    keepOffline(); // Not sooner, or the same files would be fetched twice.
  };
  worker.postMessage({ ...build, maxTouchPoints: navigator.maxTouchPoints });
  showLoading(0);
}

/** End every job. The next starts a new worker. */
function fail(kind) {
  worker.terminate();
  worker = worker.onmessage = worker.onerror = null;
  showLoading(null);
  for (const job of jobs.values()) settle(job, [kind]);
}

/** The worker's reply: its kind, and its content. With no route, the body's list is only loaded. */
export function run(route, body, signal) {
  signal?.throwIfAborted();
  if (!worker) start();
  return new Promise((resolve, reject) => {
    const kind = build.routes[route]?.kind;
    const job = { id: ++count, route, body, resolve, isSearch: kind && kind !== "lookup" };
    // Typing must not wait for a search, so that makes way, and then begins again.
    if (kind === "lookup" && isReady) for (const other of jobs.values()) revoke(other);
    signal?.addEventListener("abort", () => {
      jobs.delete(job.id);
      revoke(job);
      reject(signal.reason);
    });
    jobs.set(job.id, job);
    send(job);
  });
}

function send(job) {
  job.token = job.isSearch && URL.createObjectURL(new Blob(["."], { type: "text/plain" }));
  const { id, route, body, token } = job;
  worker.postMessage({ id, route, body, token });
}

const revoke = ({ token }) => token && URL.revokeObjectURL(token);

function settle(job, reply) {
  if (!job) return;
  if (reply[0] === "stopped") return send(job);
  jobs.delete(job.id);
  revoke(job);
  job.resolve(reply);
}
