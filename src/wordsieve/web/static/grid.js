// The layout of several boards. Side by side their tiles are too small to tap, so those are only
// to look at, and one guess at a time is coloured below them, in a large row for each open board.

import { capitals } from "./alphabet.js";
import { parseClue, solvingClues, wordsOf } from "./clues.js";
import { html } from "./dom.js";
import { goInPlace, state, step } from "./state.js";
import { editableRow, numbered, shownRow } from "./tiles.js";

const MOST_UNFOLDED = 4;

let isUnfolded = false;

/** `editor` is what `board.js` gives a layout. */
export const grid = (editor) => [
  state.clues.length > 0 && [history(), guessLinks(editor)],
  editor.draft && draftRows(editor),
];

const solvedIn = (count) =>
  html(
    "small",
    {},
    html("span", { "aria-hidden": "true" }, " ✓"),
    html("span.unseen", {}, " solved"),
    ` in ${count}`,
  );

/** Each board of a game, with its rows up to its win. `rowAt(index)` gives a row's attributes. */
export function smallBoards(game, rowAt = () => ({})) {
  const played = game.clues.map(parseClue);
  const draw = (won, board) => {
    const row = ([word, patterns], index) =>
      html("div", rowAt(index), shownRow(word, patterns[board] ?? ""));
    return html(
      "section",
      { "aria-label": `Board ${board + 1}` },
      html("h3", {}, `Board ${board + 1}`, won >= 0 && solvedIn(won + 1)),
      played.slice(0, won + 1 || undefined).map(row),
    );
  };
  return html("div.boards", {}, solvingClues(game).map(draw));
}

function history() {
  const all = smallBoards(state, (index) => ({
    class: `${index + 1}` === state.turn ? "tappable changing" : "tappable",
    onclick: () => goInPlace({ turn: `${index + 1}` }), // The links below do this for a keyboard.
  }));
  if (state.boards <= MOST_UNFOLDED) return all;
  const ontoggle = ({ target }) => (isUnfolded = target.open);
  const title = html("summary", { "data-key": "boards" }, `The ${state.boards} boards so far`);
  return html("details", { open: isUnfolded && "", ontoggle }, title, all);
}

function guessLinks({ remove }) {
  const link = (title, attributes, ...content) =>
    html("a", { ...attributes, title, "aria-label": title, "data-key": title }, content);
  const chip = (word, index) => {
    const turn = `${index + 1}`;
    const isChanging = turn === state.turn;
    return html(
      isChanging ? "li.changing" : "li",
      {},
      link(`Change ${word}`, step({ turn, reveal: false }), capitals(word)),
      isChanging
        ? link("Keep it as it was", step({ turn: "" }), "↩")
        : link(`Remove ${word}`, remove(index), "×"),
    );
  };
  return html("ol.played", { "aria-label": "Your guesses" }, wordsOf(state.clues).map(chip));
}

/** The keys lead from the end of one board's row to the next, so all are coloured in one run. */
function draftRows({ draft: { word, patterns }, listeners, paint }) {
  const open = [...patterns.keys()].filter((board) => patterns[board]);
  const tilesOf = (place) => [...(rows[place]?.querySelectorAll("button") ?? [])];
  const rows = open.map((board, place) => {
    const beyond = (step) => tilesOf(place + step).at(step > 0 ? 0 : -1);
    const onkeydown = (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      tilesOf(place + step)[tilesOf(place).indexOf(event.target)]?.focus();
    };
    const onChange = (pattern) => paint(board, pattern);
    const row = editableRow(`Board ${board + 1}`, word, patterns[board], onChange, beyond);
    return numbered(board, row, { onkeydown, "data-board": board });
  });
  // A few boards keep their places where they stand side by side.
  const solved = (board) =>
    patterns.length <= MOST_UNFOLDED &&
    numbered(board, html("small", {}, "solved"), { "data-solved": "" });
  const cells = patterns.map((_, board) => rows[open.indexOf(board)] ?? solved(board));
  return html("div.draft.across", listeners, cells);
}
