// Seeing the past answers, adding to them, removing some, and saving them to a file.

import { isSeveral } from "./address.js";
import { capitals } from "./alphabet.js";
import { confirmed } from "./confirm.js";
import { actions, button, byId, html, onClick, onSubmit, paged, redrawn } from "./dom.js";
import { refill, setText } from "./dom.js";
import { checkSize, onFile, saveFile } from "./files.js";
import { notes, optionLabel, say } from "./messages.js";
import { addPast, isPastUsed, pastAnswers, pastInPlay } from "./past.js";
import { readWords, removePast, usePast } from "./past.js";
import { refusalOnly } from "./refusal.js";
import { edit, state } from "./state.js";
import { counted } from "./wording.js";

const dialog = byId("past");
const box = byId("past-words");

/** The advice changes, and the page stays where it is. */
const redrawInPlace = () => edit({});

export const isPastOpen = () => dialog.open;

/** For advice that rests on them. */
export function pastInWords() {
  const { length } = pastInPlay();
  return length ? `Your ${counted(length, "past answer is", "past answers are")} less likely.` : "";
}

export function drawPastDialog() {
  if (!dialog.open) return;
  const words = pastAnswers();
  setText(byId("past-count"), words.length ? counted(words.length, "word") : "None yet");
  byId("past-used").checked = isPastUsed();
  byId("past-held").hidden = words.length === 0;
  redrawn(byId("past-list"), words, () => paged("ul.words", words.toReversed(), chip, 30));
}

function chip(word) {
  const onclick = () => remove([word], capitals(word));
  const attributes = { type: "button", "aria-label": `Remove ${word}`, onclick };
  return html("li", {}, html("button", attributes, capitals(word), " ×"));
}

function tell(...content) {
  refill(byId("past-news"), content);
  redrawInPlace();
}

function remove(words, name) {
  removePast(words);
  const undo = button("button.link", "Undo", () => add(words));
  tell(html("p", {}, "Removed ", name, ". ", undo));
}

function add(words, remarks = []) {
  const { length } = addPast(words);
  const known = words.length - length;
  const already = known > 0 && ` ${counted(known, "word was", "words were")} there already.`;
  tell(html("p", {}, `Added ${counted(length, "word")}.`, already), notes(remarks));
}

/** Whether `file` was read. Its words are only ever added to those that are held. */
export async function takePast(file, reading = {}) {
  dialog.ariaBusy = "true";
  try {
    checkSize(file);
    const { words, notes } = await readWords(state.list, file, reading);
    add(words, notes);
    return true;
  } catch (error) {
    const { said, options } = refusalOnly(error);
    const offer = ({ field, value }) =>
      ["column", "encoding"].includes(field) &&
      value !== null &&
      button("button", optionLabel({ option: field, value }), () =>
        takePast(file, { ...reading, [field]: `${value}` }),
      );
    tell(html("p.fault", {}, say(said)), actions(options.map(offer)));
    return false;
  } finally {
    dialog.ariaBusy = "false";
  }
}

/**
 * For the end of a game: a button that adds its `answer`, or word that it has been added.
 * A game of several boards has none, since its answers may still come up in the game of one.
 */
export function pastOffer(answer) {
  if (!answer || isSeveral(state)) return null;
  const offer = html("p.past-offer", { tabindex: -1 });
  const onclick = () => {
    addPast([answer]);
    fill();
    redrawInPlace();
  };
  const fill = () => {
    const held = [capitals(answer), " is among your past answers."];
    const adding = ["Add ", capitals(answer), " to your past answers"];
    const link = html("button.link", { type: "button", onclick }, adding);
    refill(offer, pastAnswers().includes(answer) ? held : link);
  };
  fill();
  return offer;
}

onClick("open-past", () => {
  refill(byId("past-news"));
  dialog.showModal();
  drawPastDialog();
});
onClick("past-close", () => dialog.close());
onSubmit(byId("past-form"), async () => {
  const text = box.value;
  if ((await takePast(new Blob([text]))) && box.value === text) box.value = "";
});
onFile(byId("past-file"), [byId("past-pick")], takePast);
byId("past-used").addEventListener("change", ({ target }) =>
  redrawInPlace(usePast(target.checked)),
);
onClick("past-save", () => saveFile("past-answers.txt", `${pastAnswers().join("\n")}\n`));
onClick("past-clear", async () => {
  const words = pastAnswers();
  const all = counted(words.length, "past answer");
  if (await confirmed(`Remove all ${all}?`, "Remove them")) remove(words, all);
});
