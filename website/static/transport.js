// The page's one way to the solver, which on the static site is in a worker.

import { run, start } from "./engine.js";
import { Refusal, parseResponse } from "./refusal.js";

export { isStarting } from "./engine.js";

const isLacking = document.body.classList.contains("lacking"); // needs.js has said what.
const MEND = "check that you are online, and try again";

/** A route's answer to `body`, if it takes one: its JSON, or the Blob of a file. */
export async function call(route, body, signal) {
  if (isLacking) return new Promise(() => {});
  if (!body) return call("describe", { list: decodeURIComponent(route.split("/")[1]) }, signal);
  const [kind, content] = await run(route, body, signal);
  if (kind === "json") return parseResponse(content);
  if (kind === "file") return new Blob([content], { type: "application/octet-stream" });
  if (kind === "problem") throw new Refusal(parseResponse(content));
  const part = content?.startsWith("lists/") ? `the list ${body.list}` : "the solver";
  const error =
    kind === "unfetched"
      ? `${part} is not on this device yet, and its download failed or stalled; ${MEND}`
      : "the solver failed, perhaps for want of memory; try again, or try a smaller list";
  throw new Refusal({ kind: "Busy", error });
}

let prepared;

/** Fetch the list that is chosen, though nothing may be asked of it before the network goes. */
export function prepare(list) {
  if (!isLacking && list !== prepared) run(null, { list: (prepared = list) });
}

if (!isLacking) start();
