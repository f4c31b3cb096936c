// Solve's advice for several boards.

import { announce, badge, card, html } from "./dom.js";
import { pickButton, wordList, worthFigure } from "./picks.js";
import { counted, listed, percent } from "./wording.js";

const FAINT_RISK = 0.02; // An estimate of less means nothing.

export const boardsAdvice = (advice) => [bestGuesses(advice), wordsLeft(advice)];

const boardsNamed = (numbers) => `${numbers.length > 1 ? "boards" : "board"} ${listed(numbers)}`;

function bestGuesses({ suggestions, solved, proven, remarks }) {
  const left = `${counted(solved.filter((turn) => !turn).length, "board")} left`;
  announce(`${left}. Best guess: ${suggestions[0].guess}.`);
  return card(
    ["Best guesses ", html("small", {}, left)],
    proven ? badge("Proven", "good") : badge("Estimated", "warning"),
    html("ol.suggestions", {}, suggestions.map(suggestionRow)),
    html("p.hint", {}, remarks.join(" ")),
  );
}

function suggestionRow({ guess, mean, chance, hit, bits, boards, proven }, place) {
  const roughly = proven ? "" : "≈ ";
  const where = boards.length > 4 ? "a board" : boardsNamed(boards).replace(/s (.*) and/, " $1 or");
  const facts = [
    boards.length > 0 && (hit < 1 ? `${percent(hit)} to solve ${where}` : `Solves ${where}`),
    chance < 1 - (proven ? 0 : FAINT_RISK) && `${roughly}${percent(chance)} to win in time`,
    `${bits.toFixed(2)} bits`,
  ];
  return html(
    place ? "li" : "li.newest",
    {},
    html("div.word", {}, pickButton(guess)),
    worthFigure(roughly + mean.toFixed(proven ? 3 : 2), "guesses to go"),
    html("small.reasons", {}, facts.filter(Boolean).join(", ")),
  );
}

/** Boards that have had the same colours have the same words, which are shown once. */
function wordsLeft({ remaining, widened }) {
  const open = [...remaining.keys()].filter((board) => remaining[board].length > 0);
  const part = (boards) => {
    const words = remaining[boards[0]];
    const name = boardsNamed(boards.map((board) => board + 1)).replace("b", "B");
    return [
      html(
        "h3",
        {},
        `${name}: ${counted(words.length, "word")} `,
        widened[boards[0]] && badge("Widened", "warning"),
      ),
      wordList("ul.words", words, 8),
    ];
  };
  const alike = Map.groupBy(open, (board) => `${remaining[board]}`);
  return card("Possible answers", null, [...alike.values()].map(part));
}
