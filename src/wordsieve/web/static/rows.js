// One board: a row for each guess, all of which can be coloured.

import { html } from "./dom.js";
import { go, state, step } from "./state.js";
import { clueOf, editableRow, emptyRow, parseClue } from "./tiles.js";

const MOST_SPARE_ROWS = 6;

/** `editor` is what `board.js` gives a layout. */
export function rows(editor) {
  const { length, place, draft } = editor;
  const rows = state.clues.map((clue, index) => playedRow(clue, index, editor));
  if (draft) rows[place] = draftRow(editor);
  const spare = Math.min(Number(state.limit) || 0, MOST_SPARE_ROWS) - rows.length;
  return [rows, Array.from({ length: spare }, () => emptyRow(length))];
}

function playedRow(clue, index, { retype, remove }) {
  const [word, pattern] = parseClue(clue);
  const recolour = (changed) => go({ clues: state.clues.with(index, clueOf(word, changed)) });
  return html(
    "div.line",
    {},
    sideLink("retype", "✎", `Retype ${word}`, retype(index)),
    editableRow(`Guess ${index + 1}`, word, pattern, recolour),
    sideLink("remove", "×", `Remove ${word}`, remove(index)),
  );
}

const sideLink = (kind, sign, title, link) =>
  html(`a.beside.${kind}`, { ...link, title, "aria-label": title, "data-key": title }, sign);

const draftRow = ({ draft, listeners, paint }) =>
  html(
    "div.line.draft",
    listeners,
    editableRow("New guess", draft.word, draft.patterns[0], (...change) => paint(0, ...change)),
    state.turn !== "" && sideLink("remove", "↩", "Keep it as it was", step({ turn: "" })),
  );
