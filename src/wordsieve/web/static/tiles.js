// Words as rows of tiles.

import { colourKey, colourName, letters, upper } from "./alphabet.js";
import { html } from "./dom.js";

const NEXT = { B: "Y", Y: "G", G: "B" };

export const recoloured = (pattern, place, colour = NEXT[pattern[place]]) =>
  pattern.slice(0, place) + colour + pattern.slice(place + 1);

export const spoken = (word, pattern) =>
  `${word}: ${Array.from(pattern, colourName).join(", ") || "no colours yet"}`;

function row(name, attributes, tiles) {
  return html(`span.${name}`, { dir: "auto", "--tiles": tiles.length, ...attributes }, tiles);
}

/**
 * A row to look at: "large", "small" or "inline". With no `pattern` it has no colours.
 * `marked` is the place of a tile to point out.
 */
export function shownRow(word, pattern, size = "small", marked = -1) {
  const tile = (letter, at) =>
    html(`span.tile.${pattern[at] ?? "open"}${at === marked ? ".marked" : ""}`, {}, upper(letter));
  const label = spoken(word, pattern);
  return row(`tiles.${size}`, { role: "img", "aria-label": label }, letters(word).map(tile));
}

/** A row of `length` tiles with no colours, which starts with the letters of `text`. */
export function plainRow(length, text = "") {
  const typed = letters(text).map((letter) => html("span.tile.open", {}, upper(letter)));
  const tiles = Array.from({ length }, (_, at) => typed[at] ?? html("span.tile"));
  return row("tiles.large", { "aria-hidden": "true" }, tiles);
}

/**
 * A row whose tiles are buttons, with one stop for the Tab key. A tap or Space gives the next
 * colour, G, Y or B gives that one, and the arrows move. `word` may be shorter than `pattern`.
 * `beyond(step)` may give the tile that lies past either end.
 */
export function editableRow(name, word, pattern, onChange, beyond) {
  const typed = letters(word);
  const tile = (colour, place) => {
    if (place >= typed.length) return html("span.tile.open");
    const attributes = {
      type: "button",
      tabindex: place ? -1 : 0,
      "data-key": `${name} ${place}`,
      "aria-label": `Letter ${place + 1}, ${typed[place]}, ${colourName(colour)}`,
      onclick: () => onChange(recoloured(pattern, place)),
      onkeydown: (event) => onKey(event, place),
    };
    return html(`button.tile.${colour}`, attributes, upper(typed[place]));
  };
  const onKey = (event, place) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    const colour = key === colourKey("Y") ? "Y" : key;
    const right = getComputedStyle(event.target).direction === "rtl" ? -1 : 1;
    const step = colour in NEXT ? 1 : { ArrowRight: right, ArrowLeft: -right }[event.key];
    if (!step) return;
    event.preventDefault();
    (tiles[place + step] ?? beyond?.(step))?.focus();
    if (colour in NEXT) onChange(recoloured(pattern, place, colour));
  };
  const tiles = Array.from(pattern, tile);
  for (const button of tiles) {
    button.addEventListener("focus", () => {
      for (const other of tiles) if (other.type) other.tabIndex = other === button ? 0 : -1;
    });
  }
  return row("tiles.large", { role: "toolbar", "aria-label": `${name}: ${word}` }, tiles);
}

/** A row for one of several boards, with the board's number in front. */
export const numbered = (board, row, attributes = {}) =>
  html(
    "div.numbered",
    attributes,
    html("span.number", {}, html("span.unseen", {}, "Board "), board + 1),
    row,
  );
