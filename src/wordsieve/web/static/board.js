// Solve's guess that is being typed and coloured, on one board or several. A layout draws them.

import { mostGuesses } from "./address.js";
import { announce, byId, linkTo, onSubmit, refill, setText, setValue } from "./dom.js";
import { grid } from "./grid.js";
import { inquiry } from "./inquiry.js";
import { drawKeypad } from "./keypad.js";
import { ask, lists } from "./lists.js";
import { rows } from "./rows.js";
import { NEW_GAME, NO_GUESS, edit, go, state, step } from "./state.js";
import { clueOf, colourKey, colourName, isWin, letters } from "./tiles.js";
import { parseClues, recoloured, spoken } from "./tiles.js";
import { isStarting } from "./transport.js";
import { sentence } from "./wording.js";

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

const formerly = () => (state.turn ? parseClues(state.clues[place()]) : ["", []]);

const typed = () => state.guess ?? formerly()[0];

const question = (text) =>
  text.trim()
    ? { list: state.list, boards: Number(state.boards), clues: cluesBefore(), text }
    : null;

/** For each board, whether one of `clues` has solved it. */
function solvedBy(clues) {
  const played = clues.map((clue) => parseClues(clue)[1]);
  const isSolved = (_, board) => played.some((patterns) => isWin(patterns[board]));
  return Array.from({ length: state.boards }, isSolved);
}

/**
 * The guess, given the solver's reading of what is typed, if that has come. A tile's colour is the
 * one tapped, else typed after the word, else the one that the row had, else known from the clues.
 * A board that is solved has the pattern "".
 */
function draft(reading = aboutGuess(question(typed())).result) {
  const { length } = lists.get(state.list);
  const tiles = letters(reading?.word ?? typed().trim().split(/[\s:]/)[0]).slice(0, length);
  const sources = [reading?.pattern?.split("/"), formerly()[1], reading?.known?.split("/")];
  const pattern = (board) => {
    const given = sources.find((patterns) => patterns?.[board])?.[board] ?? "";
    const colour = (_, at) => {
      const tap = state.taps[board * length + at];
      return tap && tap.letter === tiles[at] ? tap.colour : (given[at] ?? "B");
    };
    return Array.from({ length }, colour).join("");
  };
  const solved = solvedBy(cluesBefore());
  const isOver = solved.every(Boolean); // A row after the win can still be mended.
  const patterns = solved.map((isSolved, board) => (isSolved && !isOver ? "" : pattern(board)));
  return { word: tiles.join(""), patterns };
}

export function drawBoard(list) {
  const { length } = list;
  const { clues, turn, fault } = state;
  const isWon = solvedBy(clues).every(Boolean);
  const isFull = clues.length >= mostGuesses(state);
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
  const layout = state.boards === "1" ? rows : grid;
  const editor = { length, place: place(), draft: isOpen && draft(), listeners };
  refill(byId("board"), layout({ ...editor, paint, retype, remove }));
}

/** For the element that holds the draft's rows. */
const listeners = {
  onclick: (event) => event.target.matches(".open") && input.focus(),
  onkeydown: (event) => {
    if (event.key !== "Enter" || !event.target.matches(".tile")) return;
    event.preventDefault();
    form.requestSubmit();
  },
};

/** The links that go back to a guess, and that drop it. */
function retype(index) {
  const link = step({ turn: `${index + 1}` });
  const onclick = (event) => {
    link.onclick(event);
    input.select();
    input.focus();
  };
  return { ...link, onclick };
}

const remove = (index) => step({ clues: state.clues.toSpliced(index, 1) });

function paint(board, pattern, at) {
  const taps = [...state.taps];
  taps[board * pattern.length + at] = { letter: letters(draft().word)[at], colour: pattern[at] };
  edit({ taps });
}

const focusTile = () =>
  byId("board").querySelector(".draft button")?.focus({ preventScroll: true });

/** Put a word on the board, ready for its colours. */
export function propose(word) {
  edit({ ...NO_GUESS, guess: word });
  focusTile();
  for (const part of [form, byId("board").querySelector(".draft")]) {
    part?.scrollIntoView({ block: "nearest" });
  }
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
  const { word, patterns } = draft(reading);
  const guess = typed().startsWith(text) ? typed().slice(text.length) : typed();
  go({ ...playing(clueOf(word, patterns.join("/"))), guess });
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
    const focused = target.closest("[data-board]")?.dataset.board;
    const board = focused ?? draft().patterns.findIndex(Boolean);
    paint(Number(board), recoloured(draft().patterns[board], at), at);
    announce(spoken(draft().word, draft().patterns[board]));
  } else if (key === "ArrowUp" && target === input) {
    event.preventDefault();
    focusTile();
  } else if (key === "Escape" && state.turn) {
    go({ turn: "" });
  } else if (isTyping(key) && !target.matches(".tile")) {
    input.focus(); // As in the game itself, typing needs no click first.
  }
});
