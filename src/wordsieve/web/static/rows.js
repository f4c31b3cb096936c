// The layout of one board: a row for each guess, all of which can be coloured.

import { clueOf, parseClue } from "./clues.js";
import { html } from "./dom.js";
import { state, step } from "./state.js";
import { editableRow, plainRow } from "./tiles.js";

const MOST_ROWS = 6;

/** `editor` is what `board.js` gives a layout. */
export function rows(editor) {
  const { length, place, draft } = editor;
  const rows = state.clues.map((clue, index) => playedRow(clue, index, editor));
  if (draft) rows[place] = draftRow(editor);
  return [rows, spareRows(length, rows.length)];
}

/** Empty rows for the guesses that are left after `used`. */
export function spareRows(length, used) {
  const count = Math.min(Number(state.limit) || 0, MOST_ROWS) - used;
  return Array.from({ length: count }, () => html("div.line.spare", {}, plainRow(length)));
}

function playedRow(clue, index, { recolour, retype, remove }) {
  const [word, [pattern]] = parseClue(clue);
  const onChange = (changed) => recolour(index, clueOf(word, changed));
  return html(
    "div.line",
    {},
    sideLink("retype", "✎", `Retype ${word}`, retype(index)),
    editableRow(`Guess ${index + 1}`, word, pattern, onChange),
    sideLink("remove", "×", `Remove ${word}`, remove(index)),
  );
}

const sideLink = (kind, sign, title, link) =>
  html(`a.beside.${kind}`, { ...link, title, "aria-label": title, "data-key": title }, sign);

const draftRow = ({ draft, listeners, paint }) =>
  html(
    "div.line.draft",
    listeners,
    editableRow("New guess", draft.word, draft.patterns[0], (pattern) => paint(0, pattern)),
    state.turn !== "" && sideLink("remove", "↩", "Keep it as it was", step({ turn: "" })),
  );
