// The words that could still be the answer. A tap puts one on the board.

import { isSeveral } from "./address.js";
import { capitals } from "./alphabet.js";
import { propose } from "./board.js";
import { badge, card, html, paged } from "./dom.js";
import { state } from "./state.js";
import { boardsNamed, counted, percent } from "./wording.js";

const MOST_PLAUSIBLE = { words: 5, lines: 4 };

const wordButton = (name, word, ...beside) =>
  html(name, { type: "button", onclick: () => propose(word) }, capitals(word), beside);

/** Boards that have had the same colours have the same words, which are shown once. */
const alike = (boards) => [...Map.groupBy(boards, ({ remaining }) => `${remaining}`).values()];

const named = (boards) => boardsNamed(boards.map(({ index }) => index + 1));

/** Real words that fit but are not on the list, and so are not counted in the advice. */
export function plausibleWords(boards) {
  const line = (same) => {
    const { plausible } = same[0];
    const shown = plausible.slice(0, MOST_PLAUSIBLE.words);
    const more = plausible.length - shown.length;
    return html(
      "p.plausible",
      {},
      `Not on the list, but possible${isSeveral(state) ? ` on ${named(same)}` : ""}: `,
      shown.map((word) => [wordButton("button.link", word), " "]),
      more > 0 && `and ${more} more`,
    );
  };
  // Before the first clue, every such word fits.
  const isStarted = state.clues.length > 0 && state.turn !== "1";
  // They matter most on the boards that seem nearly solved.
  const doubtful = boards
    .filter(({ plausible }) => plausible.length > 0)
    .sort((a, b) => a.remaining.length - b.remaining.length);
  return isStarted && alike(doubtful).slice(0, MOST_PLAUSIBLE.lines).map(line);
}

const countOf = ({ remaining, widened }) =>
  counted(remaining.length, widened ? "unlisted word" : "possible answer");

export function candidatesCard(boards) {
  if (!isSeveral(state)) return card(countOf(boards[0]), null, wordsOfBoard(boards[0], 24));
  const part = (same) => [
    html("h3.board-name", {}, `${named(same)}: ${countOf(same[0])}`),
    wordsOfBoard(same[0], 8),
  ];
  return card("Possible answers", null, alike(boards).map(part));
}

/** The likeliest first. Chances that are all the same are not worth showing. */
function wordsOfBoard({ remaining, chances, used, unlisted }, first) {
  const isEven = chances.every((chance) => chance === chances[0]);
  const past = new Set(used);
  const candidate = (at) => {
    const chance = !isEven && [" ", html("small", {}, percent(chances[at]))];
    const mark = past.has(remaining[at]) && [" ", badge("used", "warning")];
    return html("li", {}, wordButton("button", remaining[at], chance, mark));
  };
  const order = [...remaining.keys()].sort((a, b) => chances[b] - chances[a]);
  const other = (word) => html("li", {}, wordButton("button", word));
  const also = counted(unlisted.length, "other legal word fits", "other legal words fit");
  return [
    paged("ul.words", order, candidate, first),
    unlisted.length > 0 &&
      html(
        "details",
        {},
        html("summary", {}, also),
        paged("ul.words.unlisted", unlisted, other, 48),
      ),
  ];
}
