// Words that a tap puts on the board, and the figure beside a suggested one.

import { propose } from "./board.js";
import { html, paged } from "./dom.js";
import { upper, wordOf } from "./tiles.js";

export const pickButton = (word) =>
  html("button.pick", { type: "button", onclick: () => propose(word) }, wordOf(upper(word)));

export const worthFigure = (value, unit) =>
  html("div.worth", {}, html("b", {}, value), html("small", {}, unit));

export function wordList(name, words, first) {
  const chip = (word) =>
    html("li", {}, html("button", { type: "button", onclick: () => propose(word) }, wordOf(word)));
  return paged(name, words, chip, first);
}
