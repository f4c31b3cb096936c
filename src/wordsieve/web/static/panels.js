// The places where results are shown: waiting for them, showing them, or showing why there are none.
//
// A view gives each of its panels, by the id of its element, a source. That has the `question`, a
// route and a body, or null; the text to show while `waiting`; `results(result)`; and perhaps
// `mends(error)`, `settle(result)` for what a result changes in the state, and `data`, anything
// else on which the results depend. `ask` may replace the usual way to ask.

import { actions, announce, button, html, refill } from "./dom.js";
import { inquiry, retry } from "./inquiry.js";
import { ask, weights } from "./lists.js";
import { optionLabel, say } from "./messages.js";
import { settingFor } from "./settings.js";
import { NEW_GAME, choose, state, step } from "./state.js";
import { openUpload } from "./upload.js";

const panels = [...document.querySelectorAll(".results")].map((element) => {
  const panel = { element, source: undefined, drawn: {} };
  const load = ([route, body], signal) => (panel.source.ask ?? ask)(route, body, signal);
  return Object.assign(panel, { about: inquiry(load) });
});

/** Put the questions of these sources, and drop all others. Gives each panel's reply, by its id. */
export function askPanels(sources) {
  for (const panel of panels) {
    panel.source = sources[panel.element.id];
    panel.reply = panel.about(panel.source?.question ?? null, weights.get(state.list)?.added);
  }
  return Object.fromEntries(panels.map(({ element, reply }) => [element.id, reply]));
}

export function drawPanels() {
  panels.forEach(drawPanel);
}

function drawPanel(panel) {
  const { element, source, reply, drawn } = panel;
  const subject = source && `${state.list} ${state.boards} ${source.question?.[0]}`;
  const data = JSON.stringify(source?.data);
  if (reply === drawn.reply && subject === drawn.subject && data === drawn.data) return;
  panel.drawn = { reply, subject, data };
  // The last step's results hold their place while the next loads, but are dimmed and dead.
  if (subject !== drawn.subject) refill(element);
  element.ariaBusy = Boolean(reply.pending);
  if (!source) return;
  element.dataset.waiting = source.waiting ?? "";
  if (reply.pending) return disable(element);

  const { result, error } = reply;
  if (error) announce("");
  refill(element, error ? problem(error, source.mends?.(error)) : source.results(result));
  if (state.scroll !== null) scrollTo({ top: state.scroll });
  else if (state.reveal) element.querySelector(".newest")?.scrollIntoView({ block: "nearest" });
  if (result) source.settle?.(result);
}

/** Let nothing in `parent` be used until it is filled again. It keeps the focus meanwhile. */
export function disable(parent) {
  if (parent.contains(document.activeElement)) parent.focus({ preventScroll: true });
  for (const child of parent.children) child.inert = true;
}

/** A refusal, and the ways out. `mends` are for those that the game itself is at fault for. */
export function problem(error, mends) {
  const restart = step({ ...NEW_GAME, first: "", opener: "", path: [] });
  const [line, ways] = {
    Busy: [error.said, button("button", "Try again", retry)],
    UnknownList: [
      "that word list is not here; choose another game, or give the list’s file",
      button("button", "Upload the list", () => openUpload("own")),
    ],
    BadRequest: ["that is more than the page can read", html("a.button", restart, "Start afresh")],
  }[error.kind] ?? [error.said, [settingOffers(error.options), mends]];
  return html("div.problem.newest", {}, html("p", { role: "alert" }, say(line)), ways);
}

/** A button for each setting that a refusal names with a value. */
function settingOffers(options) {
  const offer = ({ field, value }) => {
    const changes = value !== null && settingFor(field, value);
    return (
      changes && button("button", optionLabel({ option: field, value }), () => choose(changes))
    );
  };
  const offers = options.map(offer).filter(Boolean);
  return offers.length > 0 && actions(offers);
}
