// Solve's board: the clues so far, and the guess that is being typed and coloured.

import { MOST_GUESSES } from "./address.js";
import { announce, byId, html, linkTo, onSubmit, refill, setText, setValue } from "./dom.js";
import { inquiry } from "./inquiry.js";
import { drawKeypad } from "./keypad.js";
import { ask, lists } from "./lists.js";
import { NEW_GAME, NO_GUESS, edit, go, state, step } from "./state.js";
import { clueOf, editableRow, emptyRow, isWin, letters } from "./tiles.js";
import { colourKey, colourName, parseClue, recoloured, spoken } from "./tiles.js";
import { isStarting } from "./transport.js";
import { sentence } from "./wording.js";

const MOST_SPARE_ROWS = 6;
const TILE_KEYS = [..."1234567890-="]; // The keyboard's top row, a key for each tile.
const input = byId("guess");
const form = byId("guess-form");

const read = (question, signal) => ask("guess", question, signal);
const aboutGuess = inquiry(read);

/** The row of the guess that is being typed: a new one, or the one gone back to. */
const place = () => (state.turn ? state.turn - 1 : state.clues.length);

export const cluesBefore = () => state.clues.slice(0, place());

/** The changes that put `clue` in that row. */
export const playing = (clue) => ({
  ...NO_GUESS,
  clues: state.clues.toSpliced(place(), 1, clue),
  turn: "",
});

const formerly = () => (state.turn ? parseClue(state.clues[place()]) : ["", ""]);

const typed = () => state.guess ?? formerly()[0];

const question = (text) => (text.trim() ? { list: state.list, clues: cluesBefore(), text } : null);

/**
 * The guess, given the solver's reading of what is typed, if that has come. A tile's colour is the
 * one tapped, else typed after the word, else the one that the row had, else known from the clues.
 */
function draft(reading = aboutGuess(question(typed())).result) {
  const { length } = lists.get(state.list);
  const tiles = letters(reading?.word ?? typed().trim().split(/[\s:]/)[0]).slice(0, length);
  const given = reading?.pattern || formerly()[1] || reading?.known || "";
  const colour = (_, at) => {
    const tap = state.taps[at];
    return tap && tap.letter === tiles[at] ? tap.colour : (given[at] ?? "B");
  };
  return { word: tiles.join(""), pattern: Array.from({ length }, colour).join("") };
}

export function drawBoard(list) {
  const { length } = list;
  const { clues, turn, fault } = state;
  const isWon = clues.length > 0 && isWin(parseClue(clues.at(-1))[1]);
  const isFull = clues.length >= MOST_GUESSES;
  const isOpen = Boolean(turn) || !(isWon || isFull);
  drawRows(length, isOpen);
  if (!isOpen && form.contains(document.activeElement)) {
    byId("solve").querySelector(".results").focus({ preventScroll: true });
  }
  form.hidden = !isOpen;
  byId("full").hidden = isOpen || isWon;
  setValue(input, typed());
  drawKeypad(list, input);
  setText(byId("guess-label"), turn ? `Guess ${turn}` : "Your guess");
  setText(byId("add"), turn ? "Change" : "Add");
  setText(byId("guess-fault"), sentence(fault));
  const keys = [`1–${Math.min(length, 9)}`, ...TILE_KEYS.slice(9, length)];
  setText(byId("tile-keys"), keys.join(" "));
  setText(byId("misplaced-key"), colourKey("Y"));
  setText(byId("colour-names"), `${colourName("G")}, ${colourName("Y")} or ${colourName("B")}`);
  linkTo(byId("restart"), step(NEW_GAME));
}

let drawn;

/** Rows that are unchanged stay, or advice that came in the middle of a tap would lose the tap. */
function drawRows(length, isOpen) {
  const look = JSON.stringify([location.search, isOpen && draft()]);
  if (look === drawn) return;
  drawn = look;
  const rows = state.clues.map(playedRow);
  if (isOpen) rows[place()] = draftRow();
  const spare = Math.min(Number(state.limit) || 0, MOST_SPARE_ROWS) - rows.length;
  refill(
    byId("board"),
    rows,
    Array.from({ length: spare }, () => emptyRow(length)),
  );
}

function playedRow(clue, index, clues) {
  const [word, pattern] = parseClue(clue);
  const recolour = (changed) => go({ clues: clues.with(index, clueOf(word, changed)) });
  const retype = step({ turn: `${index + 1}` });
  return html(
    "div.line",
    {},
    sideLink("retype", "✎", `Retype ${word}`, {
      ...retype,
      onclick: (event) => {
        retype.onclick(event);
        input.select();
        input.focus();
      },
    }),
    editableRow(`Guess ${index + 1}`, word, pattern, recolour),
    sideLink("remove", "×", `Remove ${word}`, step({ clues: clues.toSpliced(index, 1) })),
  );
}

const sideLink = (kind, sign, title, link) =>
  html(`a.beside.${kind}`, { ...link, title, "aria-label": title, "data-key": title }, sign);

function draftRow() {
  const { word, pattern } = draft();
  const attributes = {
    onclick: (event) => event.target.matches(".open") && input.focus(),
    onkeydown: (event) => {
      if (event.key !== "Enter" || !event.target.matches(".tile")) return;
      event.preventDefault();
      form.requestSubmit();
    },
  };
  return html(
    "div.line.draft",
    attributes,
    editableRow("New guess", word, pattern, paint),
    state.turn !== "" && sideLink("remove", "↩", "Keep it as it was", step({ turn: "" })),
  );
}

function paint(pattern, at) {
  const taps = [...state.taps];
  taps[at] = { letter: letters(draft().word)[at], colour: pattern[at] };
  edit({ taps });
}

const focusTile = () =>
  byId("board").querySelector(".draft button")?.focus({ preventScroll: true });

/** Put a word on the board, ready for its colours. */
export function propose(word) {
  edit({ ...NO_GUESS, guess: word });
  focusTile();
  byId("board").closest("section").scrollIntoView({ block: "nearest" });
}

/** Whether `text` is as many of the list's tiles as a word has, and nothing else. */
function isWholeWord(text) {
  const { length, tiles } = lists.get(state.list);
  const typed = letters(text.trim());
  return typed.length === length && typed.every((tile) => tiles.includes(tile));
}

/**
 * Add the guess once the solver has read it. Whatever is typed meanwhile begins the next.
 * A whole word does not wait for a solver that is starting, whose advice will show any fault.
 */
async function add() {
  const [text, before] = [typed(), state];
  if (!text.trim()) return input.focus();
  const reading =
    isStarting() && isWholeWord(text)
      ? {}
      : await read(question(text)).catch((error) => ({ fault: error.message }));
  if (["list", "clues", "turn"].some((name) => state[name] !== before[name])) return;
  if (reading.fault) {
    edit({ fault: reading.fault });
    return form.scrollIntoView({ block: "nearest" });
  }
  // On a touch screen the keyboard would cover the advice.
  if (matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
  else input.focus({ preventScroll: true });
  const { word, pattern } = draft(reading);
  const guess = typed().startsWith(text) ? typed().slice(text.length) : typed();
  go({ ...playing(clueOf(word, pattern)), guess });
}

let adding = Promise.resolve();
onSubmit(form, () => (adding = adding.then(add)));

input.addEventListener("input", () => edit({ guess: input.value, fault: "" }));

/** Whether `key` colours a tile, and is not a letter of the word or a colour typed after it. */
function isTileKey(key) {
  const { length, tiles } = lists.get(state.list);
  const count = letters(draft().word).length;
  const isInBox = document.activeElement === input;
  const isPastWord = isInBox && letters(typed().trimStart()).length > count;
  const hasRoom = count < length || (isInBox && input.selectionStart < input.selectionEnd);
  const isLetter = hasRoom && tiles.includes(key);
  return TILE_KEYS.slice(0, count).includes(key) && !isPastWord && !isLetter;
}

const isTyping = (key) =>
  /^([\p{L}\p{N}]|Backspace)$/u.test(key) || lists.get(state.list).tiles.includes(key);

addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  if (ctrlKey || metaKey || altKey || defaultPrevented || !form.checkVisibility()) return;
  if (target !== input && target.closest("input, select, textarea, dialog")) return;
  if (isTileKey(key)) {
    event.preventDefault();
    const at = TILE_KEYS.indexOf(key);
    paint(recoloured(draft().pattern, at), at);
    announce(spoken(draft().word, draft().pattern));
  } else if (key === "ArrowUp" && target === input) {
    event.preventDefault();
    focusTile();
  } else if (key === "Escape" && state.turn) {
    go({ turn: "" });
  } else if (isTyping(key) && !target.matches(".tile")) {
    input.focus(); // As in the game itself, typing needs no click first.
  }
});
