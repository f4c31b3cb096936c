// The letters, capitals and colour names of the list that is being played.

import { html } from "./dom.js";

let list = {};
let tilePattern = /.\p{M}*/gu;

export function setAlphabet(chosen) {
  if (chosen === list) return;
  list = chosen;
  document.body.dataset.colours = Object.values(list.colours).join(" ");
  const long = list.tiles
    .filter((tile) => [...tile].length > 1)
    .sort((a, b) => b.length - a.length);
  const escaped = long.map((tile) => tile.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  tilePattern = new RegExp(`(?:${[...escaped, "."].join("|")})\\p{M}*`, "gu");
}

/** The name of the colour G, Y or B in this game. */
export const colourName = (colour) => list.colours[colour];

/** The key that gives the colour: its name's first letter, but B for grey. */
export const colourKey = (colour) => (colour === "Y" ? colourName("Y")[0].toUpperCase() : colour);

export const letters = (text) =>
  text
    .toLocaleLowerCase(list.language ?? undefined)
    .normalize()
    .match(tilePattern) ?? [];

/** Whether `text` is as many of the list's tiles as a word has, and nothing else. */
export function isWholeWord(text) {
  const typed = letters(text.trim());
  return typed.length === list.length && typed.every((tile) => list.tiles.includes(tile));
}

/** Capitals, but for a letter such as ß whose capital is two. */
export function upper(text) {
  const capital = (letter) => {
    const raised = letter.toLocaleUpperCase(list.language ?? undefined);
    return raised.length === letter.length ? raised : letter;
  };
  return letters(text).map(capital).join("");
}

/** One word or several, as the page shows them everywhere. */
export const capitals = (...words) => html("bdi", { lang: list.language }, upper(words.join(", ")));
