// Keys for a game of symbols, such as Nerdle's, which a phone's keyboard scatters over its pages.

import { byId, html, refill } from "./dom.js";
import { letters } from "./tiles.js";

const MOST_KEYS = 24;
const MOST_IN_A_ROW = 8;

let drawn;

/** Offer the keys of `list`, if its tiles are no letters. They type into `input`. */
export function drawKeypad(list, input) {
  if (list === drawn) return;
  drawn = list;
  const isSymbols = !list.tiles.some((tile) => /\p{L}/u.test(tile));
  const keypad = byId("keypad");
  keypad.hidden = !isSymbols || list.tiles.length > MOST_KEYS;
  input.placeholder = isSymbols ? `${list.length} symbols` : `A word of ${list.length} letters`;
  if (keypad.hidden) return;

  const key = (face, change, label) => {
    const onclick = () => {
      input.value = change(letters(input.value)).slice(0, list.length).join("");
      input.dispatchEvent(new Event("input"));
    };
    return html("button", { type: "button", tabindex: -1, "aria-label": label, onclick }, face);
  };
  const isDigit = (tile) => /\d/.test(tile);
  const keys = [
    ...list.tiles
      .toSorted((a, b) => isDigit(b) - isDigit(a))
      .map((tile) => key(tile, (typed) => [...typed, tile])),
    key("⌫", (typed) => typed.slice(0, -1), "Delete"),
  ];
  const rows = Math.ceil(keys.length / MOST_IN_A_ROW);
  keypad.style.setProperty("--keys", Math.ceil(keys.length / rows));
  refill(keypad, keys);
}
