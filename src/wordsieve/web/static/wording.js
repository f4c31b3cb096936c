// Numbers, and the page's own phrases about them.

import { state } from "./state.js";

export const number = (value) => value.toLocaleString("en");

export const counted = (count, one, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

export const guesses = (count) => counted(count, "guess", "guesses");

const listed = (items, type = "conjunction") =>
  new Intl.ListFormat("en-GB", { type }).format(items.map(String));

export const boardsNamed = (numbers, type) =>
  `${numbers.length > 1 && !type ? "boards" : "board"} ${listed(numbers, type)}`;

/** Never rounded to a certainty, either way. */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "under 0.1%";
  if (chance > 0.999 && chance < 1 - 1e-12) return "over 99.9%";
  return `${Math.round(1000 * chance) / 10}%`;
}

/** A figure that is not proven is marked as rough. */
export const roughly = (proven) => (proven ? "" : "≈ ");

export const withinLimit = () =>
  state.limit === "none" ? "in the end" : `within ${guesses(Number(state.limit))}`;

/** What “best” speaks of, under the present options. */
export function aimInWords() {
  const aims = {
    total: "the fewest guesses on average, once a win is sure",
    wins: `the best chance to win ${withinLimit()}`,
    worst: "the shortest worst case",
  };
  return `Best means ${aims[state.objective]}.`;
}

/** How a game of `count` guesses stands. A word that is found after the limit is still found. */
export function outcome(count, isSolved) {
  const limit = Number(state.limit);
  if (isSolved)
    return `Solved in ${guesses(count)}${count > limit ? `, over the limit of ${limit}` : ""}`;
  return `${count >= limit ? "Not solved in" : "Unfinished after"} ${guesses(count)}`;
}
