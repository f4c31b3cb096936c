// Starts the page, and draws it from its state.

import { setAlphabet } from "./alphabet.js";
import "./backup.js";
import { byId } from "./dom.js";
import "./double-tap.js";
import "./drop.js";
import * as explore from "./explore.js";
import { facts } from "./facts.js";
import { inquiry } from "./inquiry.js";
import { lists, loadList, restoreLists } from "./lists.js";
import { recallUploads } from "./memory.js";
import { migrate, migratePast } from "./migration.js";
import { drawNotices } from "./notices.js";
import { askPanels, drawPanels } from "./panels.js";
import { drawPastDialog } from "./past-dialog.js";
import { takePublished } from "./past.js";
import * as practice from "./practice.js";
import * as review from "./review.js";
import { drawSettings } from "./settings.js";
import "./share.js";
import * as solve from "./solve.js";
import { amend, start, state } from "./state.js";
import { prepare } from "./transport.js";

/**
 * A view has `sources()` for its panels, and `draw(list, replies)` for the rest of it.
 * It may have `missing()`, the changes that the state needs before the view can be drawn.
 */
const VIEWS = { solve, practice, review, explore };

const aboutList = inquiry(loadList);

function draw() {
  const [list, view] = [lists.get(state.list), VIEWS[state.view]];
  const missing = view.missing?.();
  if (missing) return amend(missing);
  // A page that became shorter would scroll, and move what is under the player's finger.
  document.body.style.minHeight = state.reveal ? "" : `${scrollY + innerHeight}px`;
  if (list) useList(list);
  drawSettings(list);
  drawNotices(list, aboutList(list ? null : state.list).error);
  drawPastDialog();
  const focused = document.activeElement.closest(".view");
  for (const name in VIEWS) byId(name).hidden = !list || name !== state.view;
  if (focused?.hidden) document.querySelector("nav [aria-current]").focus();
  const replies = askPanels(list ? view.sources() : {});
  if (list) view.draw(list, replies);
  drawPanels();
}

function useList(list) {
  prepare(list.id);
  setAlphabet(list);
  document.body.style.setProperty("--length", list.length);
  document.body.classList.toggle("long", list.length > 8);
}

const uploads = await recallUploads();
restoreLists(await migrate(uploads));
takePublished(facts.past);
start(draw);
await migratePast(uploads);
draw();
