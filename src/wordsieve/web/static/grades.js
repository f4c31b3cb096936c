// A reviewed game. Every sentence about the play is the solver's own.

import { narrowingChart } from "./charts.js";
import { announce, badge, card, figures, html, proofBadge } from "./dom.js";
import { step } from "./state.js";
import { isWin, shownRow, upper, wordOf } from "./tiles.js";
import { WIDENED, aimsInWords, counted, notes, number, sentence } from "./wording.js";

const TONES = { inaccuracy: "warning", mistake: "bad", blunder: "bad" };
const TERMS = {
  Grade: "From best to blunder, by its cost. Giving up a sure win is always a blunder.",
  Cost: "The extra guesses that it takes on average, against best play.",
  Skill: "100 for a best guess, and less the longer or riskier the game would be after it.",
  Luck:
    "The share of the possible answers that would have left you more words. " +
    "Ties count half, so 50 is average.",
  Bits: "Information. Each bit halves the words that are left.",
  Widened: sentence(WIDENED),
};

export function glossary() {
  const entry = ([term, meaning]) => [html("dt", {}, term), html("dd", {}, meaning)];
  return html("dl.glossary", {}, Object.entries(TERMS).map(entry));
}

export function grades(review) {
  const { turns, solver } = review;
  const row = (turn, index) => turnRow(turn, index + 1, review.turning_point);
  return [
    verdictCard(review, html("p.hint", {}, aimsInWords())),
    notes(review.notes),
    card("Guess by guess", null, html("ol.turns", {}, turns.map(row))),
    overall(review),
    solver && solverCard(solver),
    card("What the words mean", null, glossary()),
  ];
}

export function verdictCard(review, hint) {
  const { verdict, proven } = review;
  announce(verdict);
  const badge = proofBadge(proven, "Exact");
  return card(heading(review), badge, html("p.verdict.newest", {}, verdict), hint);
}

function heading({ won, lost, turns }) {
  const taken = counted(turns.length, "guess", "guesses");
  return lost ? "Lost" : won ? `Solved in ${taken}` : `Unfinished after ${taken}`;
}

export const gradeBadges = ({ grade, proven }, count, turningPoint) => [
  badge((proven ? "" : "≈ ") + grade, `grade.${TONES[grade] ?? "good"}`),
  count === turningPoint && badge("Turning point", "bad"),
];

export const fact = (name, value) => html("div", {}, html("dt", {}, name), html("dd", {}, value));

export function bestLink(turn, count) {
  const advice = { ...step({ view: "solve", turn: `${count}` }), title: "See this turn’s advice" };
  return html("a", advice, wordOf(upper(turn.best_guess)));
}

function turnRow(turn, count, turningPoint) {
  const about = turn.proven ? "" : "≈ ";
  const after = isWin(turn.pattern) ? "solved" : number(turn.candidates_after);
  const got = turn.bits_got === null ? "" : `, ${turn.bits_got.toFixed(2)} got`;
  return html(
    "li",
    {},
    html(
      "h3",
      {},
      shownRow(turn.guess, turn.pattern),
      gradeBadges(turn, count, turningPoint),
      turn.widened && badge("Widened", "warning"),
    ),
    html("p.remarks", {}, [turn.skill_reason, ...turn.remarks].join(" ")),
    html(
      "dl.facts",
      {},
      fact("Words", `${number(turn.candidates)} → ${after}`),
      fact("Best", bestLink(turn, count)),
      turn.familiar_guess && fact("Best familiar", wordOf(upper(turn.familiar_guess))),
      fact("Cost", about + turn.cost.toFixed(3)),
      fact("Skill", Math.floor(turn.skill)),
      fact("Luck", Math.round(turn.luck)),
    ),
    html("p.hint.luck", {}, `${turn.luck_reason} Bits: ${turn.bits.toFixed(2)} expected${got}.`),
    turn.remaining?.length > 1 && splits(turn),
  );
}

/** The few words that were left, as the guess split them and as the best guess would have. */
function splits({ guess, split, best_guess: best, best_split: bestSplit }) {
  const group = (word, pattern, words) =>
    html("li.group", {}, shownRow(word, pattern), html("span", {}, wordOf(words.join(", "))));
  const part = (title, word, groups) =>
    html(
      "div",
      {},
      html("h4", {}, title),
      html(
        "ul",
        {},
        Object.entries(groups).map(([pattern, words]) => group(word, pattern, words)),
      ),
    );
  return html(
    "div.splits",
    {},
    part("How your guess splits them", guess, split),
    best !== guess && part("How the best guess would", best, bestSplit),
  );
}

export const marks = ({ skill, luck, cost }) =>
  figures(
    ["Skill", Math.floor(skill)],
    ["Luck", Math.round(luck)],
    ["Cost in guesses", cost.toFixed(3)],
  );

function overall(review) {
  const { turns, solver } = review;
  const line = (name, kind, moves) => ({
    name,
    kind,
    counts: [turns[0].candidates, ...moves.map((move) => move.candidates_after)],
  });
  const lines = [line("You", "you", turns)];
  if (solver) lines.push(line("The solver", "solver", solver));
  return card("The whole game", null, marks(review), narrowingChart(lines));
}

function solverCard(moves) {
  const row = ({ guess, pattern, candidates_after: left }) =>
    html(
      "li.group",
      {},
      shownRow(guess, pattern),
      html("span.size", {}, left ? `${number(left)} left` : "Found"),
    );
  return card(`The solver takes ${moves.length}`, null, html("ol.groups", {}, moves.map(row)));
}
