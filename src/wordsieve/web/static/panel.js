// A view's results: waiting for them, showing them, or showing why there are none.

import { announce, byId, html, refill } from "./dom.js";
import { retry } from "./inquiry.js";
import { NEW_GAME, state, step } from "./state.js";
import { openUpload } from "./upload.js";
import { sentence } from "./wording.js";

let drawn = {};

export function drawPanel(view, reply) {
  if (reply === drawn.reply && state.view === drawn.view) return;
  const panel = byId(state.view).querySelector(".results");
  // The last step's results hold their place while the next loads, but are dimmed and dead.
  if (state.view !== drawn.view || state.list !== drawn.list) refill(panel);
  drawn = { reply, view: state.view, list: state.list };
  panel.ariaBusy = Boolean(reply.pending);
  panel.dataset.waiting = view.WAITING;
  if (reply.pending) return disable(panel);

  const { result, error } = reply;
  announce("");
  refill(panel, error ? problem(error, view.mends(error)) : view.results(result));
  if (state.scroll !== null) scrollTo({ top: state.scroll });
  else panel.querySelector(".newest")?.scrollIntoView({ block: "nearest" });
  if (result) view.settle?.(result);
}

/** Let nothing in `parent` be used until it is filled again. It keeps the focus meanwhile. */
export function disable(parent) {
  if (parent.contains(document.activeElement)) parent.focus({ preventScroll: true });
  for (const child of parent.children) child.inert = true;
}

/** A refusal, and the ways out. `mends` are for those that the game itself is at fault for. */
export function problem(error, mends) {
  const button = (name, onclick) => html("button", { type: "button", onclick }, name);
  const restart = step({ ...NEW_GAME, opener: "", path: [] });
  const [line, ways] = {
    Busy: [error.message, button("Try again", retry)],
    UnknownList: [
      "that word list is not here; choose another, or give its file",
      button("Upload the list", () => openUpload("own")),
    ],
    BadRequest: ["that is more than the page can read", html("a.button", restart, "Start afresh")],
  }[error.kind] ?? [error.message, mends];
  return html("div.problem.newest", {}, html("p", { role: "alert" }, sentence(line)), ways);
}
