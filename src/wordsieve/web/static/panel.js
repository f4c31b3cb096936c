// A view's results: waiting for them, showing them, or showing why there are none.

import { link } from "./address.js";
import { Refusal, successor } from "./api.js";
import { announce, html, refill } from "./dom.js";
import { openUpload } from "./upload.js";
import { problem } from "./wording.js";

/** One sequence for the whole page: whatever is asked for later cancels what came before. */
export const nextSignal = successor();

/** Show what `load(signal)` returns. If it is refused, `mend(error)` gives the ways out. */
export async function fill(panel, waiting, load, mend = () => null) {
  const signal = nextSignal();
  panel.dataset.waiting = waiting;
  panel.ariaBusy = "true";
  let content;
  try {
    content = await load(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    announce("");
    content = problem(error, remedy(error) ?? mend(error));
  }
  if (signal.aborted) return;
  refill(panel, content);
  panel.ariaBusy = "false";
}

/** The way out of a refusal that is no fault of the game's, or null. */
export function remedy({ kind }) {
  if (kind === "Busy") return html("a.button", { href: link({}) }, "Try again");
  if (kind !== "UnknownList") return null;
  return html("button", { type: "button", onclick: openUpload }, "Upload the list");
}
