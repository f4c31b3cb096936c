// The page's one way to the solver. Nothing else knows that it is a server, and the static site
// puts a file of its own in this one's place.

import { Refusal, parseResponse } from "./refusal.js";

/** Whether the solver is still being loaded, so that any answer is far off. */
export const isStarting = () => false;

/** Get ready for the list of this id. A server has its lists already. */
export function prepare() {}

const SILENCE = { kind: "Busy", error: "the server did not answer; check that it is running" };

/** A route's answer to `body`, if it takes one: its JSON, or the Blob of a file. */
export async function call(route, body, signal) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, answer;
  try {
    response = await fetch(`api/${route}`, { ...post, signal });
    const isFile = response.headers.get("Content-Type") === "application/octet-stream";
    answer = isFile ? await response.blob() : parseResponse(await response.text());
  } catch {
    signal?.throwIfAborted();
    throw new Refusal(SILENCE);
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}
