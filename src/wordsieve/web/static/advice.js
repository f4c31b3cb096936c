// The best guesses, and the words that are left, on one board or several.

import { capitals } from "./alphabet.js";
import { propose } from "./board.js";
import { candidatesCard, plausibleWords } from "./candidates.js";
import { splitChart } from "./charts.js";
import { announce, card, html, proofBadge } from "./dom.js";
import { cluesBefore, playing } from "./draft.js";
import { groupList } from "./groups.js";
import { say, sentences, spokenMessage } from "./messages.js";
import { pastInWords } from "./past-dialog.js";
import { isLate, state, step } from "./state.js";
import { aimInWords, boardsNamed, counted, percent } from "./wording.js";
import { roughly, withinLimit } from "./wording.js";

const BARS = "Each bar is a group of words that give the same colours; short bars are good.";
const MOST_BOARDS_NAMED = 4;
const PER_BOARD = ["remaining", "chances", "used", "plausible", "unlisted", "widened"];

/** The open boards, each with its `index` and its part of the advice. */
function openBoards(advice) {
  const board = (_, index) => {
    const part = (name) => [name, advice.boards ? advice[name][index] : advice[name]];
    return { index, ...Object.fromEntries(PER_BOARD.map(part)) };
  };
  const all = Array.from({ length: advice.boards ?? 1 }, board);
  return all.filter(({ index }) => !advice.solved?.[index]);
}

export function advice(result) {
  const boards = openBoards(result);
  return [bestGuesses(result, boards), candidatesCard(boards)];
}

function bestGuesses(advice, boards) {
  const { suggestions, best_familiar: familiar, proven, claim, remarks } = advice;
  const [best] = suggestions;
  const left = advice.boards ? counted(boards.length, "board") : counted(advice.candidates, "word");
  announce(`${left} left. Best guess: ${best.guess}. ${spokenMessage(best.caution)}`);
  const shown = familiar ? [...suggestions, familiar] : suggestions;
  const row = (suggestion) =>
    html(
      suggestion === best ? "li.newest" : "li",
      {},
      suggestion === familiar && html("p.hint", {}, "The best familiar word"),
      pickButton(suggestion),
      worth(suggestion, advice),
      suggestion.split ? splitPicture(suggestion, shown) : prospects(suggestion),
      suggestion.caution && html("p.caution", {}, say(suggestion.caution)),
      suggestion === best && best.purpose && html("p.hint", {}, say(best.purpose)),
    );
  const title = state.turn ? `Best for guess ${state.turn} ` : "Best guesses ";
  return card(
    [title, html("small", {}, `${left} left`)],
    proofBadge(proven, "Proven"),
    plausibleWords(boards),
    html("ol.suggestions", {}, shown.map(row)),
    html("p.hint.claim", {}, advice.boards ? sentences(remarks) : say(claim), " ", pastInWords()),
    html("p.hint", {}, aimInWords(), best.split && ` ${BARS}`),
  );
}

function pickButton({ guess, is_candidate: isCandidate, split }) {
  const hope = isLate(cluesBefore().length + 1) ? "could be it" : "could win now";
  return html(
    "div.word",
    {},
    html("button.pick", { type: "button", onclick: () => propose(guess) }, capitals(guess)),
    split && isCandidate && html("small.could", {}, hope),
  );
}

/** The figure by which the guesses are ranked. */
function worth({ mean, wins, chance, worst, bits, proven, split }, { candidates, exact = true }) {
  const figure = (value, unit) =>
    html("div.worth", {}, html("b", {}, value), html("small", {}, unit));
  const rough = roughly(proven);
  if (split && wins !== null) return figure(rough + percent(chance), `to win ${withinLimit()}`);
  if (mean === null) return figure(`${bits.toFixed(2)} bits`, "of information");
  const digits = exact ? (candidates > 1000 ? 4 : 3) : 2;
  return figure(rough + mean.toFixed(digits), worst ? `to go, ${worst} at worst` : "guesses to go");
}

/** How a guess splits one board's words, to the scale of `all` the guesses. It opens into a list. */
function splitPicture({ guess, split, groups, largest_group: largest }, all) {
  const most = (figure) => Math.max(...all.map((suggestion) => suggestion[figure]));
  const target = ({ pattern }) => step(playing(guess, [pattern]));
  const details = html("div.detail", { hidden: "" });
  const toggle = ({ currentTarget: button }) => {
    if (!details.firstChild) details.append(...groupList(guess, split, target, 8));
    details.hidden = !details.hidden;
    button.ariaExpanded = !details.hidden;
  };
  const size = counted(largest, "word");
  const picture = html(
    "button.picture",
    { type: "button", "aria-expanded": "false", onclick: toggle },
    splitChart(split, { groups: most("groups"), largest: most("largest_group") }),
    html("small", {}, `${counted(groups, "group")} of ${largest > 1 ? "up to " : ""}${size}`),
  );
  return [picture, details];
}

/** What a guess may do on several boards. */
function prospects({ chance, risky, hit, boards, proven }) {
  const where = boards.length > MOST_BOARDS_NAMED ? "a board" : boardsNamed(boards, "disjunction");
  const facts = [
    boards.length > 0 && (hit < 1 ? `${percent(hit)} to solve ${where}` : `Solves ${where}`),
    risky && `${roughly(proven)}${percent(chance)} to win ${withinLimit()}`,
  ];
  return html("small.reasons", {}, facts.filter(Boolean).join("; "));
}
