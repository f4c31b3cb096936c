// The Solve view: advice for the game on the board.

import { gameOf, link, record } from "./address.js";
import { call } from "./api.js";
import { drawBoard, propose } from "./board.js";
import { splitChart } from "./charts.js";
import { announce, badge, byId, card, html, paged, proofBadge } from "./dom.js";
import { groupList } from "./groups.js";
import { fill } from "./panel.js";
import { clueOf, parseClue, shownRow, upper, wordOf } from "./tiles.js";
import { counted, notes, number } from "./wording.js";

const MOST_CORRECTIONS = 6;
const panel = byId("solve").querySelector(".results");

export function show(state, list) {
  drawBoard(list);
  const load = async (signal) => {
    const advice = await call("suggest", { ...gameOf(state), clues: state.clues }, signal);
    if (`${advice.clues}` !== `${state.clues}`) {
      record(link({ clues: advice.clues }), { replace: true });
      drawBoard();
    }
    return [notes(advice.won ? [] : advice.notes), advice.won ? victory(advice) : results(advice)];
  };
  return fill(panel, "Searching…", load, (error) => mends(error, state.clues));
}

function victory({ clues }) {
  const title = `Solved in ${counted(clues.length, "guess", "guesses")}`;
  announce(title);
  const actions = html(
    "div.actions",
    {},
    html("a.button.primary", { href: link({ view: "review" }) }, "See how well you played"),
    html("a.button", { href: link({ clues: [], answer: "" }) }, "New game"),
  );
  return card(title, null, actions);
}

function results(advice) {
  const { suggestions, remaining, unlisted, widened, proven } = advice;
  const left = counted(remaining.length, widened ? "unlisted word" : "possible answer");
  announce(`${left}. Best guess: ${suggestions[0].guess}.`);
  const scale = {
    groups: Math.max(...suggestions.map((s) => s.groups)),
    largest: Math.max(...suggestions.map((s) => s.largest_group)),
  };
  const rows = suggestions.map((suggestion) => suggestionRow(suggestion, scale, advice.clues));
  const key = "Each bar is a group of words that give the same colours. Many low bars are best.";
  const also = counted(unlisted.length, "other legal word fits", "other legal words fit");
  return [
    card(
      ["Best guesses ", html("small", {}, `${counted(remaining.length, "word")} left`)],
      proofBadge(proven, "Proven"),
      html("ol.suggestions", {}, rows),
      html("p.hint", {}, key),
    ),
    card(
      left,
      widened && badge("Widened", "warning"),
      wordList(remaining, 24),
      unlisted.length > 0 && [html("h3", {}, also), wordList(unlisted, 12, ".unlisted")],
    ),
  ];
}

function suggestionRow(suggestion, scale, clues) {
  const { guess, split, groups, largest_group: largest, bits } = suggestion;
  const target = ({ pattern }) => link({ clues: [...clues, clueOf(guess, pattern)], answer: "" });
  const details = html("div.detail", { hidden: "" });
  const toggle = ({ currentTarget: button }) => {
    if (!details.firstChild) details.append(...groupList(guess, split, target, 8));
    details.hidden = !details.hidden;
    button.ariaExpanded = !details.hidden;
  };
  const summary = `${counted(groups, "group")}, largest ${number(largest)}`;
  return html(
    "li",
    {},
    html(
      "div.word",
      {},
      html("button.pick", { type: "button", onclick: () => propose(guess) }, wordOf(upper(guess))),
      suggestion.is_candidate && html("small.could", {}, "could win now"),
    ),
    worth(suggestion),
    html(
      "button.picture",
      { type: "button", "aria-expanded": "false", onclick: toggle },
      splitChart(split, scale),
      html("small", {}, `${summary}, ${bits.toFixed(2)} bits`),
    ),
    details,
  );
}

function worth({ mean, wins, proven, split }) {
  const about = proven ? "" : "≈ ";
  const count = split.reduce((sum, group) => sum + group.size, 0);
  const figure = (value, unit) =>
    html("div.worth", {}, html("b", {}, value), html("small", {}, unit));
  if (wins !== null) return figure(`${about}${number(wins)} of ${number(count)}`, "won in time");
  if (mean === null) return figure("–", "ranked by bits");
  return figure(about + mean.toFixed(count > 1000 ? 4 : 3), "guesses to go");
}

function wordList(words, first, kind = "") {
  const chip = (word) =>
    html("li", {}, html("button", { type: "button", onclick: () => propose(word) }, wordOf(word)));
  return paged(`ul.words${kind}`, words, chip, first);
}

function mends({ corrections }, clues) {
  const fix = ({ index, tile, clue, count, widened }) =>
    html(
      "li",
      {},
      html(
        "a.group",
        { href: link({ clues: clues.with(index, clue) }) },
        shownRow(...parseClue(clue), "small", tile),
        html("span.size", {}, counted(count, widened ? "unlisted word" : "word")),
      ),
    );
  const undo = { href: link({ clues: clues.slice(0, -1) }) };
  return [
    corrections.length > 0 && [
      html("h2", {}, "Is one tile the wrong colour?"),
      html("ul.groups.corrections", {}, corrections.slice(0, MOST_CORRECTIONS).map(fix)),
    ],
    clues.length > 0 && html("a.button", undo, "Remove the last guess"),
  ];
}
