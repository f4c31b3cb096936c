// Draws the page for its address, at the start and whenever that changes.

import { VIEWS, current, visit } from "./address.js";
import { byId, html, refill } from "./dom.js";
import * as explore from "./explore.js";
import { drawHeader, findList } from "./header.js";
import { nextSignal, remedy } from "./panel.js";
import * as review from "./review.js";
import * as solve from "./solve.js";
import { setLanguage } from "./tiles.js";
import { problem } from "./wording.js";

const views = { solve, review, explore };

let drawn, noted;

async function draw() {
  const [state, signal] = [current(), nextSignal()];
  let list;
  try {
    list = await findList(state.list, signal);
    if (list !== noted) refill(byId("notices"), readingNotes(list));
  } catch (error) {
    if (!signal.aborted) refill(byId("notices"), problem(error, remedy(error)));
  }
  if (signal.aborted) return;
  noted = list;
  drawHeader();
  const focused = document.activeElement.closest(".view");
  for (const name of VIEWS) byId(name).hidden = !list || name !== state.view;
  if (focused?.hidden) document.querySelector("nav [aria-current]").focus();
  if (!list) return;
  // Old results stay, dimmed, while the next step loads; those of another game or view do not.
  const scene = [state.view, state.list, state.mode, state.limit, state.opener].join();
  if (scene !== drawn) document.querySelectorAll(".results, #walk").forEach((part) => refill(part));
  drawn = scene;
  setLanguage(list.language);
  document.body.style.setProperty("--length", list.length);
  document.body.classList.toggle("long", list.length > 8);
  await views[state.view].show(state, list);
}

function readingNotes({ notes }) {
  const items = notes.map((note) => html("li", {}, note));
  const title = html("summary", {}, "Notes from reading your list");
  return notes.length > 0 && html("details.note", {}, title, html("ul", {}, items));
}

addEventListener("click", (event) => {
  const anchor = event.target.closest("a[href]");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (anchor.closest(".results")) scrollTo({ top: 0 });
  visit(anchor.getAttribute("href"));
});
addEventListener("popstate", draw);
draw();
