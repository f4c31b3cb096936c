// Reading a game from a picture of it. The player confirms the rows before they become the game.

import { isSeveral } from "./address.js";
import { letters } from "./alphabet.js";
import { clueOf } from "./clues.js";
import { byId, html, onClick, onSubmit, refill } from "./dom.js";
import { facts } from "./facts.js";
import { badFile, base64, onFile } from "./files.js";
import { askUnweighted } from "./lists.js";
import { say } from "./messages.js";
import { refusalOnly } from "./refusal.js";
import { newId } from "./saved-games.js";
import { NEW_GAME, go, state } from "./state.js";
import { editableRow } from "./tiles.js";

const MOST_MEGABYTES = 30;
const dialog = byId("screenshot");
const canvas = byId("picture");

/** As the reader gave them, and as the player has mended them: each `word`, `pattern` and `sure`. */
let rows = [];
let reading;

/** Draw the picture, no larger than the reader takes, and give its pixels as a request has them. */
async function pixelsOf(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw badFile(`that picture is over ${MOST_MEGABYTES} MB; take a screenshot, or crop it`);
  }
  const image = await createImageBitmap(file).catch(() => {
    throw badFile("that is not a picture which this browser can open; give a PNG or JPEG file");
  });
  const scale = Math.min(1, Math.sqrt(facts.most.picture_pixels / (image.width * image.height)));
  const width = (canvas.width = Math.max(1, Math.floor(image.width * scale)));
  const height = (canvas.height = Math.max(1, Math.floor(image.height * scale)));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  canvas.hidden = false;
  const { data } = context.getImageData(0, 0, width, height);
  return { pixels: await base64(new Blob([data])), width, height };
}

export async function takeScreenshot(file) {
  reading?.abort();
  const { signal } = (reading = new AbortController());
  canvas.hidden = true;
  show([], html("p", {}, "Reading the picture…"));
  if (!dialog.open) dialog.showModal();
  try {
    if (isSeveral(state)) throw badFile("only a picture of one board can be read; choose its game");
    const asked = { list: state.list, ...(await pixelsOf(file)) };
    const read = (await askUnweighted("screenshot", asked, signal)).rows;
    const which = read.every(({ sure }) => sure) ? "the rows" : "the marked rows";
    show(read, html("p", {}, `Check ${which}. Retype a word, or tap a tile, to mend it.`));
  } catch (error) {
    if (!signal.aborted) show([], html("p.fault", {}, say(refusalOnly(error).said)));
  }
}

function show(read, news) {
  rows = read;
  refill(byId("screenshot-news"), news);
  refill(byId("screenshot-rows"), rows.map(drawRow));
  byId("screenshot-use").hidden = rows.length === 0;
}

function drawRow(row, index) {
  const name = `Row ${index + 1}`;
  const tiles = html("div", { tabindex: -1 });
  const mend = (changes) => {
    Object.assign(row, changes);
    refill(
      tiles,
      editableRow(name, row.word, row.pattern, (pattern) => mend({ pattern })),
    );
    const { length } = row.pattern;
    box.setCustomValidity(letters(row.word).length === length ? "" : `Give ${length} letters.`);
  };
  const box = html("input", {
    value: row.word,
    "aria-label": `${name}’s word${row.sure ? "" : ", to be checked"}`,
    autocapitalize: "none",
    spellcheck: "false",
    oninput: () => mend({ word: letters(box.value.trim()).join("") }),
  });
  mend({});
  return row.sure
    ? html("li", {}, tiles, box)
    : html("li.unsure", {}, tiles, box, html("small", {}, "Check this row"));
}

onFile(byId("screenshot-file"), document.querySelectorAll(".pick-screenshot"), takeScreenshot);
onClick("screenshot-cancel", () => dialog.close());
dialog.addEventListener("close", () => dialog.open || reading.abort());
onSubmit(byId("screenshot-form"), () => {
  dialog.close();
  const clues = rows.map(({ word, pattern }) => clueOf(word, pattern));
  // A game on the board that the picture does not go on with stays saved, beside this one.
  const id = state.clues.every((clue) => clues.includes(clue)) ? state.id : newId();
  go({ ...NEW_GAME, id, clues, view: state.view === "review" ? "review" : "solve" });
});
