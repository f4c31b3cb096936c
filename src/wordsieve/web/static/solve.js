// The Solve view: advice for the game on the board.

import { cluesBefore, playing } from "./board.js";
import { boardsAdvice } from "./boards-advice.js";
import { splitChart } from "./charts.js";
import { announce, badge, card, html, proofBadge } from "./dom.js";
import { groupList } from "./groups.js";
import { pickButton, wordList, worthFigure } from "./picks.js";
import { NEW_GAME, amend, gameOnBoards, isLate, state, step } from "./state.js";
import { clueOf, parseClue, parseClues, shownRow, upper, wordOf } from "./tiles.js";
import { WIDENED, aimsInWords, counted, notes, number, percent } from "./wording.js";

export { drawBoard as drawSide } from "./board.js";

export const WAITING = "Searching…";

const MOST_CORRECTIONS = 6;
const BARS = "Each bar is a group of words that give the same colours. Lower is better.";

export const question = () => ["suggest", { ...gameOnBoards(), clues: cluesBefore() }];

/** The board takes the list's own spelling of its clues. */
export function settle({ clues }) {
  if (!state.turn && `${clues}` !== `${state.clues}`) amend({ clues, answer: state.answer });
}

export const results = (advice) => [
  notes(advice.won ? advice.notes.slice(0, -1) : advice.notes), // The last only says it is won.
  spellingOffers(advice.spellings),
  (advice.won ? ending : advice.boards ? boardsAdvice : oneBoardAdvice)(advice),
];

const oneBoardAdvice = (advice) => [bestGuesses(advice), wordsLeft(advice)];

function ending({ clues: { length } }) {
  const taken = counted(length, "guess", "guesses");
  const title = isLate(length) ? "Lost" : `Solved in ${taken}`;
  const late = isLate(length) ? `It took ${taken}, and the limit is ${state.limit}.` : null;
  announce(late ? `${title}. ${late}` : title);
  const actions = html(
    "div.actions.newest",
    {},
    html("a.button.primary", step({ view: "review" }), "See how well you played"),
    html("a.button", step(NEW_GAME), "New game"),
  );
  return card([title, " ", html("small", {}, late)], null, actions);
}

const leftOf = ({ candidates, widened }) =>
  counted(candidates, widened ? "unlisted word" : "possible answer");

function bestGuesses(advice) {
  const { suggestions, best_familiar: familiar, candidates, proven } = advice;
  const [best] = suggestions;
  announce(`${leftOf(advice)}. Best guess: ${best.guess}. ${best.caution ?? ""}`);
  const shown = familiar ? [...suggestions, familiar] : suggestions;
  const scale = {
    groups: Math.max(...shown.map((s) => s.groups)),
    largest: Math.max(...shown.map((s) => s.largest_group)),
  };
  const row = (suggestion) =>
    html(
      suggestion === best ? "li.newest" : "li",
      {},
      suggestion === familiar && html("p.hint", {}, "The best familiar word"),
      suggestionParts(suggestion, scale, candidates),
      suggestion.caution && html("p.caution", {}, about(suggestion, "caution")),
      suggestion === best && best.purpose && html("p.hint", {}, about(best, "purpose")),
    );
  const title = state.turn ? `Best for guess ${state.turn} ` : "Best guesses ";
  return card(
    [title, html("small", {}, `${counted(candidates, "word")} left`)],
    proofBadge(proven, "Proven"),
    html("ol.suggestions", {}, shown.map(row)),
    html("p.hint", {}, BARS, " ", aimsInWords()),
  );
}

/** One of the solver's sentences about a suggestion, whose word is written as on its button. */
const about = (suggestion, kind) =>
  suggestion[kind].replace(suggestion.guess, () => upper(suggestion.guess));

function suggestionParts(suggestion, scale, candidates) {
  const { guess, split, groups, largest_group: largest, bits } = suggestion;
  const target = ({ pattern }) => step(playing(clueOf(guess, pattern)));
  const details = html("div.detail", { hidden: "" });
  const toggle = ({ currentTarget: button }) => {
    if (!details.firstChild) details.append(...groupList(guess, split, target, 8));
    details.hidden = !details.hidden;
    button.ariaExpanded = !details.hidden;
  };
  const hope = isLate(cluesBefore().length + 1) ? "could be it" : "could win now";
  const summary = `${counted(groups, "group")}, largest ${number(largest)}`;
  return [
    html(
      "div.word",
      {},
      pickButton(guess),
      suggestion.is_candidate && html("small.could", {}, hope),
    ),
    worth(suggestion, candidates),
    html(
      "button.picture",
      { type: "button", "aria-expanded": "false", onclick: toggle },
      splitChart(split, scale),
      html("small", {}, `${summary}, ${bits.toFixed(2)} bits`),
    ),
    details,
  ];
}

function worth({ mean, wins, chance, worst, proven }, candidates) {
  const roughly = proven ? "" : "≈ ";
  if (wins !== null) {
    const isWeighted = Math.abs(chance - wins / candidates) > 1e-9;
    const unit = isWeighted ? `won, ${percent(chance)} likely` : "won in time";
    return worthFigure(`${roughly}${number(wins)} of ${number(candidates)}`, unit);
  }
  if (mean === null) return worthFigure("–", "ranked by bits");
  const unit = worst ? `to go, ${worst} at worst` : "guesses to go";
  return worthFigure(roughly + mean.toFixed(candidates > 1000 ? 4 : 3), unit);
}

function wordsLeft(advice) {
  const { remaining, unlisted, widened } = advice;
  const also = counted(unlisted.length, "other legal word fits", "other legal words fit");
  return card(
    leftOf(advice),
    widened && badge("Widened", "warning"),
    wordList("ul.words", remaining, 24),
    widened && html("p.hint", {}, `Widened: ${WIDENED}`),
    unlisted.length > 0 && [html("h3", {}, also), wordList("ul.words.unlisted", unlisted, 12)],
  );
}

/** For a word that is on the list but for its accents, a link that gives it them. */
function spellingOffers(spellings) {
  const offer = ({ index, clue }) =>
    html(
      "a.button.primary",
      step({ clues: state.clues.with(index, clue) }),
      `Change guess ${index + 1} to `,
      wordOf(parseClue(clue)[0]),
    );
  return spellings.length > 0 && html("div.actions", {}, spellings.map(offer));
}

export function mends({ kind, corrections, spellings }) {
  const { clues } = state;
  const fix = ({ index, tile, clue, count, widened, board }) => {
    const [word, patterns] = parseClues(clue);
    const fitting = counted(count, widened ? "unlisted word" : "word");
    return html(
      "li",
      {},
      html(
        "a.group",
        step({ clues: clues.with(index, clue) }),
        shownRow(word, patterns[(board ?? 1) - 1], "small", tile),
        html("span.size", {}, board ? `Board ${board}: ${fitting}` : fitting),
      ),
    );
  };
  const doubt = kind === "IllegalGuess" ? "If your game took that guess, is" : "Is";
  const undo = step({ clues: clues.slice(0, -1) });
  return [
    spellingOffers(spellings),
    corrections.length > 0 && [
      html("h2", {}, `${doubt} one tile the wrong colour?`),
      html("ul.groups.corrections", {}, corrections.slice(0, MOST_CORRECTIONS).map(fix)),
    ],
    clues.length > 0 && html("a.button", undo, "Remove the last guess"),
  ];
}
