// Asking the solver about the state. Only the reply to the newest question is ever given out.

import { refusalOnly } from "./refusal.js";
import { redraw } from "./state.js";

const inquiries = [];

/**
 * Returns a function from a question to its reply: {pending}, and later {result} or {error}, when
 * the page is drawn again. A new question stops the one before. `load(question, signal)` asks it.
 * The same question is asked again for a new `version` of what it rests on.
 */
export function inquiry(load) {
  const latest = {};
  inquiries.push(latest);

  async function settle(question, signal) {
    let reply;
    try {
      reply = { result: await load(question, signal) };
    } catch (error) {
      if (!signal.aborted) reply = { error: refusalOnly(error) };
    }
    if (signal.aborted) return;
    latest.reply = reply;
    redraw();
  }

  return (question, version) => {
    const key = JSON.stringify([question, version]);
    if (key !== latest.key) {
      latest.controller?.abort();
      const controller = new AbortController();
      Object.assign(latest, { key, controller, reply: { pending: Boolean(question) } });
      if (question) settle(question, controller.signal);
    }
    return latest.reply;
  };
}

/** Put each question that was refused once more. */
export function retry() {
  for (const latest of inquiries) if (latest.reply?.error) latest.key = undefined;
  redraw();
}
