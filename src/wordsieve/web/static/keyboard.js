// Typing a guess: with the real keyboard from anywhere on the page, or with keys on the screen.

import { colourName, letters, upper } from "./alphabet.js";
import { html, redrawn } from "./dom.js";
import { lists } from "./lists.js";
import { state } from "./state.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => [...row]);
const MOST_KEYS = 44;

export const isOnTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** Whether the list's tiles are no letters, which a phone's keyboard scatters over its pages. */
export const hasSymbols = (list) => !list.tiles.some((tile) => /\p{L}/u.test(tile));

/** As in the game itself, typing into `input` needs no click first. `onKey` sees each key before. */
export function typeAnywhere(input, onKey) {
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || event.defaultPrevented || !input.checkVisibility()) return;
    if (
      target !== input &&
      target.closest("input:not([type=checkbox]), select, textarea, dialog")
    ) {
      return;
    }
    onKey?.(event);
    const isTyping =
      /^([\p{L}\p{N}]|Backspace)$/u.test(key) || lists.get(state.list).tiles.includes(key);
    if (isTyping && !event.defaultPrevented && !target.matches(".tile")) input.focus();
  });
}

/** The rows of keys. The last has room for one more, which deletes. */
function layout(list) {
  const { tiles } = list;
  if (tiles.every((tile) => /^[a-z]$/.test(tile))) return QWERTY;
  const isDigit = (tile) => /\d/.test(tile);
  const keys = tiles.toSorted((a, b) => isDigit(b) - isDigit(a));
  const count = Math.ceil((keys.length + 1) / (hasSymbols(list) ? 8 : 11));
  const width = Math.ceil((keys.length + 1) / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * width, (row + 1) * width));
}

/**
 * Fill `keypad` with the keys of `list`, which type into `input`. `colours` maps a tile to the
 * colour of its key. While `isReplacing()`, a key starts a new word.
 */
export function drawKeypad(keypad, input, list, { isShown, colours = {}, isReplacing }) {
  input.placeholder = `${hasSymbols(list) ? `${list.length} symbols` : `${list.length} letters`}`;
  keypad.hidden = !isShown || list.tiles.length > MOST_KEYS;
  input.inputMode = keypad.hidden ? "text" : "none";
  if (keypad.hidden) return;

  const key = (name, face, label, change) => {
    const onclick = () => {
      input.value = change(letters(input.value)).slice(0, list.length).join("");
      input.dispatchEvent(new Event("input"));
    };
    const onmousedown = (event) => event.preventDefault(); // Enter must not press it again.
    const attributes = { type: "button", tabindex: -1, "aria-label": label, onclick, onmousedown };
    return html(name, attributes, face);
  };
  const tileKey = (tile) => {
    const colour = colours[tile];
    const add = (typed) => [...(isReplacing?.() ? [] : typed), tile];
    return colour
      ? key(`button.${colour}`, upper(tile), `${tile}, ${colourName(colour)}`, add)
      : key("button", upper(tile), null, add);
  };
  const row = (tiles, index, all) =>
    html(
      "div",
      {},
      tiles.map(tileKey),
      index === all.length - 1 && key("button", "⌫", "Delete", (typed) => typed.slice(0, -1)),
    );
  redrawn(keypad, [list.id, colours], () => layout(list).map(row));
}
