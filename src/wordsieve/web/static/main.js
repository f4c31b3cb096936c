// Draws the page from its state.

import { byId, html, refill } from "./dom.js";
import * as explore from "./explore.js";
import { inquiry } from "./inquiry.js";
import { ask, knownList, loadList } from "./lists.js";
import { drawPanel, problem } from "./panel.js";
import * as review from "./review.js";
import { drawSettings } from "./settings.js";
import * as solve from "./solve.js";
import { start, state } from "./state.js";
import { setAlphabet } from "./tiles.js";
import "./touch.js";
import { prepare } from "./transport.js";
import { notes, sentence } from "./wording.js";

/**
 * A view has `question()`, the route and body that its state asks, or null; `drawSide(list, reply)`;
 * `results(result)`; `mends(error)`; `settle(result)`, for what a result changes in the state; and
 * the text to show while `WAITING`.
 */
const VIEWS = { solve, review, explore };

const aboutList = inquiry(loadList);
const aboutGame = inquiry(([route, body], signal) => ask(route, body, signal));

let noticed;

function draw() {
  const list = knownList(state.list);
  const { error } = aboutList(list ? null : state.list);
  const view = VIEWS[state.view];
  const reply = aboutGame(list ? view.question() : null);
  drawSettings(list);
  drawNotices(list, error);
  const focused = document.activeElement.closest(".view");
  for (const name in VIEWS) byId(name).hidden = !list || name !== state.view;
  if (focused?.hidden) document.querySelector("nav [aria-current]").focus();
  if (!list) return;
  prepare(list.id);
  setAlphabet(list);
  document.body.style.setProperty("--length", list.length);
  document.body.classList.toggle("long", list.length > 8);
  view.drawSide(list, reply);
  drawPanel(view, reply);
}

function drawNotices(list, error) {
  const notices = JSON.stringify([list?.id, error?.message, state.slips]);
  if (notices === noticed) return;
  noticed = notices;
  const reading = list?.notes.map((note) => html("li", {}, sentence(note))) ?? [];
  const open = list?.added > performance.timeOrigin && ""; // It was read during this visit.
  const title = html("summary", {}, "Notes from reading your list");
  refill(
    byId("notices"),
    notes(state.slips),
    error && problem(error),
    reading.length > 0 && html("details.note", { open }, title, html("ul", {}, reading)),
  );
}

start(draw);
