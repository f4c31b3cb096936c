// Numbers and the server's messages, as the page words them.

import { html } from "./dom.js";
import { state } from "./state.js";

export const WIDENED =
  "none of the list’s answers fits the clues, so other words that do are taken as possible.";

const OBJECTIVES = {
  total: "the fewest guesses on average once a win is sure",
  wins: "the most wins within the limit",
  worst: "the shortest worst case",
};

/** What “best” and “proven” speak of, under the present options. */
export const aimsInWords = () =>
  `Best means ${OBJECTIVES[state.objective]}` +
  (state.familiar === "yes" ? ", with familiar words only." : ".");

export const number = (value) => value.toLocaleString("en");

export const counted = (count, one, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

/** Never rounded to a certainty. */
export const percent = (chance) =>
  chance > 0 && chance < 0.001 ? "under 0.1%" : `${Math.floor(1000 * chance) / 10}%`;

/** The solver's lines start in lower case and have no full stop. A file's name keeps its case. */
export const sentence = (line) =>
  line.replace(/^[a-z](?=[a-z]*[ ,;’])/, (first) => first.toUpperCase()).replace(/[^.?]$/, "$&.");

export const notes = (lines) => lines.map((line) => html("p.note", {}, sentence(line)));
