// What the solver sends back: an answer, or why there is none.

/** Why a request was not answered: the API's `Problem`. `said` is its line, for `say`. */
export class Refusal extends Error {
  constructor({ error, ...problem }) {
    super(error.text ?? error);
    Object.assign(this, { corrections: [], spellings: [], options: [], said: error }, problem);
  }
}

/** For a `catch`: any other error is a fault of the page, which must not pass for a message. */
export function refusalOnly(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** A response, in which each sentence that has `wording` becomes its {text, kind, cause, fix}. */
export function parseResponse(json) {
  const wording = new Map(Object.entries(JSON.parse(json)?.wording ?? {}));
  return JSON.parse(json, function (name, text) {
    if (name === "wording") return undefined;
    return wording.has(text) ? { text, ...wording.get(text) } : text;
  });
}
