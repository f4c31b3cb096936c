// Calls to the server, and the rule that only the newest may change the page.

export class Refusal extends Error {
  constructor({ kind, error, corrections = [] }) {
    super(error);
    this.kind = kind;
    this.corrections = corrections;
  }
}

/** GET a route, or POST `body` to it. Never returns once `signal` is aborted. */
export async function call(route, body, signal, read = "json") {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, result;
  try {
    response = await fetch(`api/${route}`, { ...post, signal });
    result = await response[response.ok ? read : "json"]();
  } catch {
    result = null;
  }
  signal?.throwIfAborted();
  if (result && response.ok) return result;
  const error = "the server did not answer; check that it is still running";
  throw new Refusal(result ?? { kind: "Busy", error });
}

/** Returns a function that aborts the signal it gave last, and gives a new one. */
export function successor() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
