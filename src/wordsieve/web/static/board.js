// Solve's board and the form below it. rows.js or grid.js lays the guesses out.

import { isSeveral, mostGuesses } from "./address.js";
import { colourKey, colourName, isWholeWord, letters } from "./alphabet.js";
import { isWon } from "./clues.js";
import { announce, byId, linkTo, onSubmitInTurn, redrawn, setText, setValue } from "./dom.js";
import { draft, isUntouched, paint, place, playing, read } from "./draft.js";
import { restart, type, typed } from "./draft.js";
import { grid } from "./grid.js";
import { drawKeypad, hasSymbols, isOnTouchScreen, typeAnywhere } from "./keyboard.js";
import { lists } from "./lists.js";
import { say } from "./messages.js";
import { refusalOnly } from "./refusal.js";
import { rows } from "./rows.js";
import { NEW_GAME, edit, go, goInPlace, state, step } from "./state.js";
import { recoloured, spoken } from "./tiles.js";
import { isStarting } from "./transport.js";

const TILE_KEYS = [..."1234567890-="]; // The keyboard's top row, a key for each tile.
const input = byId("guess");
const form = byId("guess-form");

export function drawBoard(list) {
  const { length } = list;
  const { clues, turn, fault } = state;
  const isOpen = Boolean(turn) || !(isWon(state) || clues.length >= mostGuesses(state));
  const editor = { length, place: place(), draft: isOpen && draft(), ...ACTIONS };
  // Rows that are unchanged stay, or advice that came in the middle of a tap would lose the tap.
  const layout = isSeveral(state) ? grid : rows;
  redrawn(byId("board"), [location.search, editor.draft], () => layout(editor));
  if (!isOpen && form.contains(document.activeElement)) {
    byId("advice").focus({ preventScroll: true });
  }
  form.hidden = !isOpen;
  byId("full").hidden = isOpen || isWon(state);
  setValue(input, typed());
  drawKeypad(byId("keypad"), input, list, { isShown: hasSymbols(list), isReplacing: isUntouched });
  setText(byId("guess-label"), turn ? `Guess ${turn}` : "Your guess");
  setText(byId("add"), turn ? "Change" : "Add");
  redrawn(byId("guess-fault"), fault, () => say(fault));
  const keys = [`1–${Math.min(length, 9)}`, ...TILE_KEYS.slice(9, length)];
  setText(byId("tile-keys"), keys.join(" "));
  setText(byId("misplaced-key"), colourKey("Y"));
  setText(byId("colour-names"), `${colourName("G")}, ${colourName("Y")} or ${colourName("B")}`);
  linkTo(byId("restart"), step(NEW_GAME));
}

/** What a layout may do. */
const ACTIONS = {
  paint,

  /** For the element that holds the draft's rows. */
  listeners: {
    onclick: (event) => event.target.matches(".open") && input.focus(),
    onkeydown: (event) => {
      if (event.key !== "Enter" || !event.target.matches(".tile")) return;
      event.preventDefault();
      form.requestSubmit();
    },
  },

  recolour: (index, clue) => goInPlace({ clues: state.clues.with(index, clue) }),

  /** The link that goes back to a guess. */
  retype(index) {
    const link = step({ turn: `${index + 1}`, reveal: false });
    const onclick = (event) => {
      link.onclick(event);
      input.select();
      input.focus();
    };
    return { ...link, onclick };
  },

  /** The link that drops a guess. */
  remove: (index) => step({ clues: state.clues.toSpliced(index, 1), reveal: false }),
};

const focusTile = () =>
  byId("board").querySelector(".draft button")?.focus({ preventScroll: true });

/** Put a word on the board, ready for its colours. */
export function propose(word) {
  restart(word);
  focusTile();
  for (const part of [form, byId("board").querySelector(".draft")]) {
    part?.scrollIntoView({ block: "nearest" });
  }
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
      : await read(text).catch((error) => ({ fault: refusalOnly(error).said }));
  if (["list", "clues", "turn", "view"].some((name) => state[name] !== before[name])) return;
  if (reading.fault) {
    edit({ fault: reading.fault });
    return form.scrollIntoView({ block: "nearest" });
  }
  if (isOnTouchScreen())
    document.activeElement.blur(); // The keyboard would cover the advice.
  else input.focus({ preventScroll: true });
  const { word, patterns } = draft(reading);
  go(playing(word, patterns, typed().startsWith(text) ? typed().slice(text.length) : typed()));
}

onSubmitInTurn(form, add);
input.addEventListener("input", () => type(input.value));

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

typeAnywhere(input, (event) => {
  const { key, target } = event;
  if (isTileKey(key)) {
    event.preventDefault();
    const focused = target.closest("[data-board]")?.dataset.board;
    const board = Number(focused ?? draft().patterns.findIndex(Boolean));
    paint(board, recoloured(draft().patterns[board], TILE_KEYS.indexOf(key)));
    announce(spoken(draft().word, draft().patterns[board]));
  } else if (key === "ArrowUp" && target === input) {
    event.preventDefault();
    focusTile();
  } else if (key === "Escape" && state.turn) {
    goInPlace({ turn: "" });
  }
});
