// The guess that is being typed and coloured in Solve: the next one, or one that was gone back to.
//
// In the state a draft is its `text`; its `taps`, the letters and patterns that the row had at the
// last tap; and `sure`, each board's one possible answer, where that was known as it was typed.
// So no reply that comes late can change a colour, but for those that were typed after the word.

import { letters } from "./alphabet.js";
import { clueOf, knownColours, parseClue, solvingClues } from "./clues.js";
import { inquiry } from "./inquiry.js";
import { askUnweighted, lists } from "./lists.js";
import { NO_DRAFT, edit, state } from "./state.js";

const field = () => (state.turn ? "redraft" : "draft");

/** The draft's row. */
export const place = () => (state.turn ? state.turn - 1 : state.clues.length);

export const cluesBefore = () => state.clues.slice(0, place());

const formerly = () => (state.turn ? parseClue(state.clues[place()]) : ["", []]);

export const typed = () => state[field()].text ?? formerly()[0];

/** Whether the box still holds the word that was gone back to. */
export const isUntouched = () => state[field()].text === null;

const typedWord = (text) => text.trim().split(/[\s:]/)[0];

const question = (text) => {
  const { list, boards } = state;
  return text.trim() ? { list, boards: Number(boards), clues: cluesBefore(), text } : null;
};

const askGuess = (asked, signal) => askUnweighted("guess", asked, signal);
const aboutGuess = inquiry(askGuess);

/** The solver's reading of `text`: its `word` and `pattern`, or its `fault`. */
export const read = (text) => askGuess(question(text));

const typedTiles = () => letters(typedWord(typed())).slice(0, lists.get(state.list).length);

/** Only colours that follow the word need the solver before the guess is played. */
const readingSoFar = () =>
  aboutGuess(typed().trim() === typedWord(typed()) ? null : question(typed())).result;

/**
 * The `word`, and its `patterns`. A tile's colour is the one tapped, else the one typed after the
 * word, else the one that the row had, else what the clues say. A solved board has the pattern "".
 */
export function draft(reading = readingSoFar()) {
  const { taps, sure } = state[field()];
  const [tappedTiles = [], tapped = []] = taps;
  const [tiles, before] = [typedTiles(), cluesBefore()];
  const { length } = lists.get(state.list);
  const pattern = (board) => {
    const rows = before.map(parseClue).map(([word, patterns]) => [word, patterns[board] ?? ""]);
    const known = sure[board] ? [[sure[board], "G".repeat(length)]] : rows.filter((row) => row[1]);
    const given =
      reading?.pattern?.split("/")[board] || formerly()[1][board] || knownColours(tiles, known);
    const colour = (_, at) =>
      (tiles[at] && tiles[at] === tappedTiles[at] && tapped[board]?.[at]) || (given[at] ?? "B");
    return Array.from({ length }, colour).join("");
  };
  const solved = solvingClues({ ...state, clues: before }).map((index) => index >= 0);
  const isOver = solved.every(Boolean); // A row after the win can still be mended.
  const patterns = solved.map((isSolved, board) => (isSolved && !isOver ? "" : pattern(board)));
  return { word: reading?.word ?? tiles.join(""), patterns };
}

let sureAnswers = { clues: null };

/** Note each board's one possible answer after `clues`, so that such a board needs no colouring. */
export function setSureAnswers(clues, words) {
  sureAnswers = { clues: `${clues}`, words };
}

const sureNow = () => (sureAnswers.clues === `${cluesBefore()}` ? sureAnswers.words : []);

export function type(text) {
  const hasColours = text.trim() !== typedWord(text);
  const taps = hasColours ? [] : state[field()].taps;
  edit({ [field()]: { text, taps, sure: sureNow() }, fault: "" });
}

/** Start the row again, with `word`. */
export const restart = (word) =>
  edit({ [field()]: { ...NO_DRAFT, text: word, sure: sureNow() }, fault: "" });

export function paint(board, pattern) {
  const taps = [typedTiles(), draft().patterns.with(board, pattern)];
  edit({ [field()]: { ...state[field()], taps } });
}

/** The changes that put a clue in the draft's row. `rest` is what was typed after it. */
export const playing = (word, patterns, rest = "") => ({
  clues: state.clues.toSpliced(place(), 1, clueOf(word, ...patterns)),
  turn: "",
  fault: "",
  ...(!state.turn && { draft: { ...NO_DRAFT, text: rest } }),
});
