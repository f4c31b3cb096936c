// Several boards. Side by side their tiles are too small to tap, so those are only to look at, and
// one guess at a time is coloured below them, in a large row for each board that is still open.

import { html } from "./dom.js";
import { go, state, step } from "./state.js";
import { editableRow, isWin, letters, parseClues, shownRow, upper, wordOf } from "./tiles.js";

const MOST_UNFOLDED = 4;

let isUnfolded = false;

/** `editor` is what `board.js` gives a layout. */
export function grid(editor) {
  const played = state.clues.map(parseClues);
  return [
    played.length > 0 && [history(played), guesses(played, editor)],
    editor.draft && draftRows(editor),
  ];
}

/** A guess on each board that has a pattern for it, with `caption(board)` beside it. */
export function acrossBoards(word, patterns, caption) {
  const row = (pattern, board) =>
    pattern !== "" && numbered(board, [shownRow(word, pattern), html("small", {}, caption(board))]);
  return html("div.across", {}, patterns.map(row));
}

const numbered = (board, row, attributes = {}) =>
  html(
    "div.numbered",
    attributes,
    html("span.number", {}, html("span.unseen", {}, "Board "), board + 1),
    row,
  );

function history(played) {
  const count = Number(state.boards);
  const boards = Array.from({ length: count }, (_, board) => pastOf(board, played));
  const all = html("div.boards", {}, boards);
  if (count <= MOST_UNFOLDED) return all;
  const ontoggle = ({ target }) => (isUnfolded = target.open);
  const title = html("summary", { "data-key": "boards" }, `The ${count} boards so far`);
  return html("details", { open: isUnfolded && "", ontoggle }, title, all);
}

function pastOf(board, played) {
  const won = played.findIndex(([, patterns]) => isWin(patterns[board]));
  const row = ([word, patterns], index) =>
    html(
      `${index + 1}` === state.turn ? "div.changing" : "div",
      { onclick: () => go({ turn: `${index + 1}` }) }, // The links below do as much for a keyboard.
      shownRow(word, patterns[board] || "B".repeat(letters(word).length)),
    );
  return html(
    "section",
    { "aria-label": `Board ${board + 1}` },
    html("h3", {}, `Board ${board + 1}`, won >= 0 && html("small", {}, ` solved in ${won + 1}`)),
    played.slice(0, won + 1 || undefined).map(row),
  );
}

function guesses(played, { remove }) {
  const link = (title, attributes, ...content) =>
    html("a", { ...attributes, title, "aria-label": title, "data-key": title }, content);
  const chip = ([word], index) => {
    const turn = `${index + 1}`;
    const isChanging = turn === state.turn;
    return html(
      isChanging ? "li.changing" : "li",
      {},
      link(`Change ${word}`, step({ turn }), wordOf(upper(word))),
      isChanging
        ? link("Keep it as it was", step({ turn: "" }), "↩")
        : link(`Remove ${word}`, remove(index), "×"),
    );
  };
  return html("ol.played", { "aria-label": "Your guesses" }, played.map(chip));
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
    const onChange = (...change) => paint(board, ...change);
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
