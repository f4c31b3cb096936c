// Words as rows of tiles, in any alphabet.

import { html } from "./dom.js";

const NEXT = { B: "Y", Y: "G", G: "B" };
const MOST_TILES = 15;

let alphabet, tilePattern, names;

/** Draw words as those of `list`, which gives their tiles, colours and language. */
export function setAlphabet(list) {
  if (list === alphabet) return;
  alphabet = list;
  names = list.colours ?? { G: "green", Y: "yellow", B: "grey" }; // Old uploads have none.
  document.body.dataset.colours = Object.values(names).join(" ");
  const long = list.tiles
    .filter((tile) => [...tile].length > 1)
    .sort((a, b) => b.length - a.length);
  const escaped = long.map((tile) => tile.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  tilePattern = new RegExp(`(?:${[...escaped, "."].join("|")})\\p{M}*`, "gu");
}

/** The name of the colour G, Y or B in this game. */
export const colourName = (colour) => names[colour];

/** The key that gives the colour: its name's first letter, but B for grey. */
export const colourKey = (colour) => (colour === "Y" ? names.Y[0].toUpperCase() : colour);

export const letters = (text) =>
  text
    .toLocaleLowerCase(alphabet.language ?? undefined)
    .normalize()
    .match(tilePattern) ?? [];

/** Capitals, but for a letter such as ß whose capital is two. */
export function upper(text) {
  const capital = (letter) => {
    const raised = letter.toLocaleUpperCase(alphabet.language ?? undefined);
    return raised.length === letter.length ? raised : letter;
  };
  return letters(text).map(capital).join("");
}

export const wordOf = (text) => html("bdi", { lang: alphabet.language }, text);

export const clueOf = (word, pattern) => `${word}:${pattern}`;

/** A clue's word and pattern. One from a mistyped address still gives a row that can be mended. */
export function parseClue(clue) {
  const [word, colours = ""] = clue.split(":");
  const tiles = letters(word).slice(0, MOST_TILES);
  const pattern = tiles.map((_, place) => colours[place]?.toUpperCase().match(/[GY]/)?.[0] ?? "B");
  return [tiles.join(""), pattern.join("")];
}

/** The same for a clue of any number of boards: a pattern for each, or "" where it gives none. */
export function parseClues(clue) {
  const [word, colours = ""] = clue.split(":");
  const pattern = (part) => part && parseClue(clueOf(word, part))[1];
  return [parseClue(clue)[0], colours.split("/").map(pattern)];
}

export const recoloured = (pattern, place, colour = NEXT[pattern[place]]) =>
  pattern.slice(0, place) + colour + pattern.slice(place + 1);

export const isWin = (pattern) => /^G+$/.test(pattern);

export const spoken = (word, pattern) =>
  `${word}: ${Array.from(pattern, (colour) => names[colour]).join(", ")}`;

function row(name, attributes, tiles) {
  return html(`span.${name}`, { dir: "auto", "--tiles": tiles.length, ...attributes }, tiles);
}

/** A row to look at, "large" or "small". `marked` is the place of a tile to point out. */
export function shownRow(word, pattern, size = "small", marked = -1) {
  const tile = (letter, place) =>
    html(`span.tile.${pattern[place]}${place === marked ? ".marked" : ""}`, {}, upper(letter));
  const label = spoken(word, pattern);
  return row(`tiles.${size}`, { role: "img", "aria-label": label }, letters(word).map(tile));
}

export function emptyRow(length) {
  const tiles = Array.from({ length }, () => html("span.tile"));
  return row("tiles.large.spare", { "aria-hidden": "true" }, tiles);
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
      "aria-label": `Letter ${place + 1}, ${typed[place]}, ${names[colour]}`,
      onclick: () => onChange(recoloured(pattern, place), place),
      onkeydown: (event) => onKey(event, place),
    };
    return html(`button.tile.${colour}`, attributes, upper(typed[place]));
  };
  const onKey = (event, place) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    const colour = key === colourKey("Y") ? "Y" : key;
    const right = getComputedStyle(event.target).direction === "rtl" ? -1 : 1;
    const step = colour in names ? 1 : { ArrowRight: right, ArrowLeft: -right }[event.key];
    if (!step) return;
    event.preventDefault();
    (tiles[place + step] ?? beyond?.(step))?.focus();
    if (colour in names) onChange(recoloured(pattern, place, colour), place);
  };
  const tiles = Array.from(pattern, tile);
  for (const button of tiles) {
    button.addEventListener("focus", () => {
      for (const other of tiles) if (other.type) other.tabIndex = other === button ? 0 : -1;
    });
  }
  return row("tiles.large", { role: "toolbar", "aria-label": `${name}: ${word}` }, tiles);
}
