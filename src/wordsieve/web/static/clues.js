// Clues as text, such as crane:BYBBG, or crane:BYBBG//GGBBB with a pattern for each of three boards.

import { letters } from "./alphabet.js";
import { facts } from "./facts.js";

export const clueOf = (word, ...patterns) => `${word}:${patterns.join("/")}`;

/**
 * A clue's word, and its pattern for each board, which is "" where it gives none.
 * One from a mistyped address still gives a row that can be mended.
 */
export function parseClue(clue) {
  const [word, colours = ""] = clue.split(":");
  const tiles = letters(word).slice(0, facts.most.tiles);
  const pattern = (given) =>
    tiles.map((_, place) => given[place]?.toUpperCase().match(/[GY]/)?.[0] ?? "B").join("");
  const parts = colours.split("/");
  return [tiles.join(""), parts.map((part) => (part || parts.length === 1 ? pattern(part) : ""))];
}

export const wordsOf = (clues) => clues.map((clue) => parseClue(clue)[0]);

export const isWin = (pattern) => /^G+$/.test(pattern);

/** For each board of a game, the index of the clue that solved it, or -1. */
export function solvingClues({ clues, boards }) {
  const played = clues.map((clue) => parseClue(clue)[1]);
  const solving = (_, board) => played.findIndex((patterns) => isWin(patterns[board]));
  return Array.from({ length: boards }, solving);
}

export const isWon = (game) => !solvingClues(game).includes(-1);

export const isOver = (game) => isWon(game) || game.clues.length >= Number(game.limit);

/** The words that have solved a board. */
export const answersFound = (game) =>
  solvingClues(game).flatMap((index) => wordsOf(game.clues)[index] ?? []);

/** The first clue that lacks an open board's colours, as after a wrong “solved” is undone. */
export function firstUncoloured(game) {
  const solving = solvingClues(game);
  for (const [index, clue] of game.clues.entries()) {
    const [, patterns] = parseClue(clue);
    const board = solving.findIndex((won, board) => (won < 0 || won > index) && !patterns[board]);
    if (board >= 0 && patterns.length === solving.length) return { index, board };
  }
  return null;
}

/** Green where one of a board's `rows` had it, and yellow for each other letter known to be there. */
export function knownColours(tiles, rows) {
  const played = rows.map(([word, pattern]) => [letters(word), pattern]);
  const isGreen = (tile, at) => played.some(([word, row]) => word[at] === tile && row[at] === "G");
  const copies = (tile, word, row) => word.filter((one, at) => one === tile && row[at] !== "B");
  const colours = tiles.map((tile, at) => (isGreen(tile, at) ? "G" : "B"));
  for (const [at, tile] of tiles.entries()) {
    const shown = copies(tile, tiles, colours).length;
    const isSpare = played.some(([word, row]) => copies(tile, word, row).length > shown);
    if (colours[at] === "B" && isSpare) colours[at] = "Y";
  }
  return colours.join("");
}
