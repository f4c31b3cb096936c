// Draws the page for its address, at the start and whenever that changes.

import { VIEWS, current, link, visit } from "./address.js";
import { byId, html, refill } from "./dom.js";
import * as explore from "./explore.js";
import { drawHeader, findList } from "./header.js";
import { nextSignal } from "./panel.js";
import * as review from "./review.js";
import * as solve from "./solve.js";
import { setLanguage } from "./tiles.js";
import { openUpload } from "./upload.js";
import { problem } from "./wording.js";

const views = { solve, review, explore };

async function draw() {
  const [state, signal] = [current(), nextSignal()];
  let list;
  try {
    list = await findList(state.list, signal);
    refill(byId("notices"), readingNotes(list));
  } catch (error) {
    if (!signal.aborted) refill(byId("notices"), problem(error, remedy(error)));
  }
  if (signal.aborted) return;
  drawHeader();
  const focused = document.activeElement.closest(".view");
  for (const name of VIEWS) byId(name).hidden = !list || name !== state.view;
  if (focused?.hidden) document.querySelector("nav [aria-current]").focus();
  if (!list) return;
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

function remedy({ kind }) {
  return kind === "UnknownList"
    ? html("button", { type: "button", onclick: openUpload }, "Upload the list")
    : html("a.button", { href: link({}) }, "Try again");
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
