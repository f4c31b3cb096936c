// A reviewed game of several boards.

import { card, html } from "./dom.js";
import { bestLink, fact, glossary, gradeBadges, marks, verdictCard } from "./grades.js";
import { acrossBoards } from "./grid.js";
import { upper, wordOf } from "./tiles.js";
import { notes, number } from "./wording.js";

export function boardsGrades(review) {
  const { turns, solver } = review;
  const row = (turn, index) => turnRow(turn, index + 1, review.turning_point);
  return [
    verdictCard(review),
    notes(review.notes),
    card("Guess by guess", null, html("ol.turns", {}, turns.map(row))),
    card("The whole game", null, marks(review)),
    solver && solverCard(solver),
    card("What the words mean", null, glossary()),
  ];
}

function turnRow(turn, count, turningPoint) {
  const about = turn.proven ? "" : "≈ ";
  const left = (board) =>
    board + 1 === turn.solves ? "solved" : `${number(turn.candidates_after[board])} left`;
  return html(
    "li",
    {},
    html("h3", {}, `${count}. `, wordOf(upper(turn.guess)), gradeBadges(turn, count, turningPoint)),
    acrossBoards(turn.guess, turn.patterns, left),
    turn.remarks.length > 0 && html("p.remarks", {}, turn.remarks.join(" ")),
    html(
      "dl.facts",
      {},
      fact("Best", bestLink(turn, count)),
      fact("Cost", about + turn.cost.toFixed(turn.proven ? 3 : 2)),
      fact("Skill", Math.floor(turn.skill)),
      fact("Luck", Math.round(turn.luck)),
    ),
  );
}

function solverCard({ guesses }) {
  const words = wordOf(guesses.map(upper).join(", "));
  return card(`The solver takes ${guesses.length}`, null, html("p", {}, words));
}
