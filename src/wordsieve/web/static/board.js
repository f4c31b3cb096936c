// Solve's board: the clues so far, and the guess that is being typed and coloured.

import { current, go, link } from "./address.js";
import { announce, byId, html, onSubmit, refill } from "./dom.js";
import {
  clueOf,
  editableRow,
  emptyRow,
  isWin,
  letters,
  lower,
  parseClue,
  recoloured,
  spoken,
} from "./tiles.js";
import { counted } from "./wording.js";

const MOST_SPARE_ROWS = 6;
const TYPED_COLOURS = { G: /[g2🟩🟧]/u, Y: /[y1🟨🟦]/u, B: /[-b0._⬛⬜]/u };
const input = byId("guess");
const form = byId("guess-form");

let list;
let tapped = []; // For each place of the new guess, the letter that was coloured, and its colour.

export function drawBoard(shownList = list) {
  if (shownList.id !== list?.id) clear();
  list = shownList;
  const { clues, limit } = current();
  const rows = clues.map(parseClue);
  const won = rows.length > 0 && isWin(rows.at(-1)[1]);
  const spare = Math.min(Number(limit) || 0, MOST_SPARE_ROWS) - rows.length - !won;
  refill(
    byId("board"),
    rows.map((row, index) => playedRow(clues, index, ...row)),
    !won && draftRow(),
    Array.from({ length: spare }, () => emptyRow(list.length)),
  );
  if (won && form.contains(document.activeElement)) byId("restart").focus();
  form.hidden = won;
  input.placeholder = `A word of ${list.length} letters`;
  byId("restart").href = link({ clues: [], answer: "" });
}

/** Put a word on the board, ready for its colours. */
export function propose(word) {
  clear();
  input.value = word;
  drawBoard();
  byId("board").querySelector(".draft button").focus({ preventScroll: true });
  byId("board").closest("section").scrollIntoView({ block: "nearest" });
}

function playedRow(clues, index, word, pattern) {
  const recolour = (changed) => go({ clues: clues.with(index, clueOf(word, changed)), answer: "" });
  const remove = {
    href: link({ clues: clues.toSpliced(index, 1), answer: "" }),
    "aria-label": `Remove ${word}`,
    title: "Remove",
  };
  const tiles = editableRow(`Guess ${index + 1}`, word, pattern, recolour);
  return html("div.line", {}, tiles, html("a.remove", remove, "×"));
}

function draftRow() {
  const { word, pattern } = draft();
  const attributes = {
    onclick: (event) => event.target.matches(".open") && input.focus(),
    onkeydown: (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      add();
    },
  };
  const shown = letters(word).slice(0, list.length).join("");
  return html("div.line.draft", attributes, editableRow("New guess", shown, pattern, paint));
}

/** The new guess. A tile's colour is the one tapped, else typed after the word, else known. */
function draft() {
  const [word = "", ...rest] = lower(input.value)
    .split(/[\s:=]+/)
    .filter(Boolean);
  const tiles = letters(word);
  const typed = letters(rest.join("")).map((mark) =>
    Object.keys(TYPED_COLOURS).find((colour) => TYPED_COLOURS[colour].test(mark)),
  );
  const known = knownColours(tiles);
  const colour = (_, place) =>
    (tapped[place]?.letter === tiles[place] && tapped[place]?.colour) ||
    (typed[place] ?? known[place] ?? "B");
  return { word, typed, pattern: Array.from({ length: list.length }, colour).join("") };
}

/** Green where an earlier clue had it, and yellow for the first use of any other found letter. */
function knownColours(tiles) {
  const found = current()
    .clues.map(parseClue)
    .flatMap(([word, pattern]) => letters(word).map((letter, at) => [letter, at, pattern[at]]))
    .filter(([, , colour]) => colour !== "B");
  const greens = tiles.map((tile, place) =>
    found.some(([letter, at, colour]) => letter === tile && at === place && colour === "G"),
  );
  return tiles.map((tile, place) => {
    if (greens[place]) return "G";
    const used = tiles.some((other, at) => other === tile && (at < place || greens[at]));
    return !used && found.some(([letter]) => letter === tile) ? "Y" : "B";
  });
}

function paint(pattern, place) {
  tapped[place] = { letter: letters(draft().word)[place], colour: pattern[place] };
  drawBoard();
}

function clear() {
  input.value = byId("guess-fault").textContent = "";
  tapped = [];
}

function fault({ word, typed }) {
  const count = letters(word).length;
  if (!word) return "Type the word that you played, or pick a suggestion.";
  if (/[\p{N}\p{P}\p{Sm}\p{Sc}]/u.test(word)) return "Use letters only.";
  if (count !== list.length) {
    return `That has ${counted(count, "letter")}, and these words have ${list.length}.`;
  }
  if (typed.length && (typed.length !== count || typed.includes(undefined))) {
    return "After the word, give G, Y or B for each letter, or nothing.";
  }
  return "";
}

function add() {
  const guess = draft();
  if ((byId("guess-fault").textContent = fault(guess))) return;
  clear();
  // On a touch screen the keyboard would cover the advice.
  if (matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
  else input.focus();
  go({ clues: [...current().clues, clueOf(guess.word, guess.pattern)], answer: "" });
}

onSubmit(form, add);

// As in the game itself, typing needs no click first.
addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (target === document.body && !ctrlKey && !metaKey && /^\p{L}$/u.test(key)) input.focus();
});

input.addEventListener("input", () => {
  byId("guess-fault").textContent = "";
  drawBoard();
});

input.addEventListener("beforeinput", (event) => {
  if (!/^[1-9]$/.test(event.data ?? "") || /[\s:=]/.test(input.value)) return;
  event.preventDefault();
  const { word, pattern } = draft();
  const place = event.data - 1;
  if (place >= Math.min(letters(word).length, list.length)) return;
  paint(recoloured(pattern, place), place);
  announce(spoken(word, draft().pattern));
});
