// A reviewed game, of one board or several. Every sentence about the play is the solver's own.

import { capitals } from "./alphabet.js";
import { narrowingChart } from "./charts.js";
import { isWin } from "./clues.js";
import { announce, badge, card, figures, html, proofBadge } from "./dom.js";
import { say, sentences, spokenMessage } from "./messages.js";
import { pastOffer } from "./past-dialog.js";
import { step } from "./state.js";
import { numbered, shownRow } from "./tiles.js";
import { aimInWords, number, outcome, percent, roughly } from "./wording.js";

const TONES = { inaccuracy: "warning", mistake: "bad", blunder: "bad" };
const TERMS = {
  Grade: "From best to blunder, by its cost and risk. Giving up a sure win is always a blunder.",
  Cost: "The extra guesses that it takes on average, against best play.",
  Risk: "The chance of winning that it threw away. It is shown where there is any.",
  Regret: "Cost and risk together, with a lost game counted as a whole game’s guesses more.",
  Skill: "100 for a best guess, and less the longer the game would be after it.",
  Luck:
    "The share of the possible answers that would have left you more words. " +
    "Ties count half, so 50 is average.",
};

export function glossary() {
  const entry = ([term, meaning]) => [html("dt", {}, term), html("dd", {}, meaning)];
  return html("dl.glossary", {}, Object.entries(TERMS).map(entry));
}

/** A game that `isOnBoard` is the one in Solve, so its turns lead there. */
export function grades(review, { isOnBoard }) {
  const { turns, solver } = review;
  const row = (turn, index) => turnRow(turn, index + 1, review, isOnBoard);
  return [
    verdictCard(review, isOnBoard),
    card("Guess by guess", null, html("ol.turns", {}, turns.map(row))),
    card("The whole game", null, marks(review), !review.boards && narrowing(review)),
    solver && solverCard(solver),
    card("What the words mean", null, glossary()),
  ];
}

function verdictCard(review, isOnBoard) {
  const { verdict, notes, proven, won, turns, answer } = review;
  announce(spokenMessage(verdict));
  return card(
    outcome(turns.length, won),
    proofBadge(proven, "Exact"),
    html("p.verdict.newest", {}, say(verdict)),
    html("p.hint", {}, aimInWords(), " ", sentences(notes)),
    isOnBoard && pastOffer(answer),
  );
}

const fact = (name, value) => html("div", {}, html("dt", {}, name), html("dd", {}, value));

function turnRow(turn, count, review, isOnBoard) {
  const { guess, grade, proven, risk } = turn;
  const rough = roughly(proven);
  const advice = { ...step({ view: "solve", turn: `${count}` }), title: "See this turn’s advice" };
  const best = capitals(turn.best_guess);
  const remarks = sentences([turn.skill_reason, ...turn.remarks]);
  const after = isWin(turn.pattern) ? "solved" : number(turn.candidates_after);
  const opener = step({ view: "explore", opener: guess });
  return html(
    "li",
    {},
    html(
      "h3",
      {},
      review.boards ? [`${count}. `, capitals(guess)] : shownRow(guess, turn.pattern),
      badge(rough + grade, `grade.${TONES[grade] ?? "good"}`),
      count === review.turning_point && badge("Turning point", "bad"),
    ),
    review.boards && acrossBoards(turn),
    remarks.length > 0 && html("p.remarks", {}, remarks),
    html(
      "dl.facts",
      {},
      !review.boards && fact("Words", `${number(turn.candidates)} → ${after}`),
      fact("Best", isOnBoard ? html("a", advice, best) : best),
      turn.familiar_guess && fact("Best familiar", capitals(turn.familiar_guess)),
      fact("Cost", rough + turn.cost.toFixed(3)),
      risk > 0 && fact("Risk", html("span.risk", {}, rough + percent(risk))),
      risk > 0 && fact("Regret", rough + turn.regret.toFixed(2)),
      risk === 0 && fact("Skill", Math.floor(turn.skill)),
      fact("Luck", Math.round(turn.luck)),
    ),
    turn.luck_reason && html("p.hint.luck", {}, say(turn.luck_reason)),
    !review.boards && turn.remaining?.length > 1 && splits(turn),
    !review.boards && count === 1 && html("a.aside", opener, "How good an opener is it?"),
  );
}

/** A guess on each board that was open, with the words that it left there. */
function acrossBoards({ guess, patterns, candidates_after: after }) {
  const row = (pattern, board) => {
    const left = isWin(pattern) ? "solved" : `${number(after[board])} left`;
    return pattern !== "" && numbered(board, [shownRow(guess, pattern), html("small", {}, left)]);
  };
  return html("div.across", {}, patterns.map(row));
}

/** The few words that were left, as the guess split them and as the best guess would have. */
function splits({ guess, split, best_guess: best, best_split: bestSplit }) {
  const part = (title, word, groups) => {
    const group = ([pattern, words]) =>
      html("li.group", {}, shownRow(word, pattern), html("span", {}, capitals(...words)));
    return html(
      "div",
      {},
      html("h4", {}, title),
      html("ul", {}, Object.entries(groups).map(group)),
    );
  };
  return html(
    "div.splits",
    {},
    part("How your guess splits them", guess, split),
    best !== guess && part("How the best guess would", best, bestSplit),
  );
}

/** Skill hardly feels a risk, so it would flatter a game that was lost or that had a blunder. */
function marks({ skill, luck, cost, regret, lost, turns }) {
  const risk = Math.max(...turns.map((turn) => turn.risk));
  const isFlattered = lost || turns.some(({ grade }) => grade === "blunder");
  return figures(
    !isFlattered && ["Skill", Math.floor(skill)],
    ["Luck", Math.round(luck)],
    ["Cost in guesses", cost.toFixed(3)],
    risk > 0 && ["Greatest risk", percent(risk)],
    (risk > 0 || isFlattered) && ["Regret", regret.toFixed(2)],
  );
}

function narrowing({ turns, solver }) {
  const line = (name, kind, moves) => ({
    name,
    kind,
    counts: [turns[0].candidates, ...moves.map((move) => move.candidates_after)],
  });
  const lines = [line("You", "you", turns)];
  if (solver) lines.push(line("The solver", "solver", solver));
  return narrowingChart(lines);
}

/** On one board the solver's game is its moves; on several, only its `guesses` are shown. */
function solverCard(solver) {
  const row = ({ guess, pattern, candidates_after: left }) =>
    html(
      "li.group",
      {},
      shownRow(guess, pattern),
      html("span.size", {}, left ? `${number(left)} left` : "Found"),
    );
  const { guesses } = solver;
  const game = guesses
    ? html("p", {}, capitals(...guesses))
    : html("ol.groups", {}, solver.map(row));
  return card(`The solver takes ${(guesses ?? solver).length}`, null, game);
}
