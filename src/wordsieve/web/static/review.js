// The Review view: a game graded against best play.

import { current, gameOf, link, record } from "./address.js";
import { call } from "./api.js";
import { narrowingChart } from "./charts.js";
import { announce, badge, byId, card, figures, html, onSubmit, proofBadge } from "./dom.js";
import { drawHeader } from "./header.js";
import { fill } from "./panel.js";
import { clueOf, isWin, parseClue, shownRow, upper, wordOf } from "./tiles.js";
import { counted, notes, number } from "./wording.js";

const WAITING = "Grading each guess…";
const EXAMPLE = {
  list: "nyt",
  mode: "normal",
  clues: ["crane:BYBBB", "short:GBGGG", "sport:GGGGG"],
  answer: "",
};
const panel = byId("review").querySelector(".results");

let inForm; // The game that the form was last filled from. A change of mode must not wipe typing.

const keyOf = ({ clues, answer }) => `${clues} ${answer}`;

function fillForm({ clues, answer }) {
  // Words are enough where the answer gives their colours.
  const known = answer || (clues.length > 0 && isWin(parseClue(clues.at(-1))[1]));
  byId("words").value = clues.map((clue) => (known ? parseClue(clue)[0] : clue)).join(" ");
  byId("answer").value = answer;
  byId("share").value = "";
}

export function show(state) {
  const { clues, answer } = state;
  if (keyOf(state) !== inForm) fillForm(state);
  inForm = keyOf(state);
  const load = async (signal) => results(await grade(state, clues, answer, "", signal));
  return clues.length ? fillInSight(load) : fill(panel, WAITING, introduction);
}

/** On a phone the results are below the form. */
async function fillInSight(load) {
  const reveal = () =>
    panel.getBoundingClientRect().top > innerHeight / 2 && panel.scrollIntoView();
  reveal();
  await fill(panel, WAITING, load);
  reveal();
}

byId("words").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

onSubmit(byId("review-form"), () => {
  const [words, answer, share] = ["words", "answer", "share"].map((id) => byId(id).value.trim());
  const guesses = words.split(/[\s,;]+/).filter(Boolean);
  fillInSight(async (signal) => {
    const review = await grade(current(), guesses, answer, share, signal);
    const { clues, mode, won } = review;
    record(link({ clues, mode, answer: won ? "" : (review.answer ?? "") }));
    inForm = keyOf(current());
    drawHeader();
    return results(review);
  });
});

const grade = (state, guesses, answer, share, signal) =>
  call(
    "review",
    { ...gameOf(state), guesses, answer: answer || null, share: share || null },
    signal,
  );

function introduction() {
  announce("");
  return card(
    "How well did you play?",
    null,
    html("p", {}, "Give your guesses, and each is measured against the best that could be played."),
    glossary(),
    html("a.button", { href: link(EXAMPLE) }, "See an example"),
  );
}

function glossary() {
  const terms = {
    Skill: "100 for a best guess, and less the longer the game would take after it.",
    Luck: "The share of the possible answers that would have left you more words.",
    Cost: "The extra guesses that it takes on average, against best play.",
    Bits: "Information. Each bit halves the words that are left.",
  };
  const entry = ([term, meaning]) => [html("dt", {}, term), html("dd", {}, meaning)];
  return html("dl.glossary", {}, Object.entries(terms).map(entry));
}

function results(review) {
  const { turns, solver, won, proven } = review;
  const taken = counted(turns.length, "guess", "guesses");
  const title = won ? `Solved in ${taken}` : `Unsolved after ${taken}`;
  const [skill, luck] = [Math.floor(review.skill), Math.round(review.luck)];
  announce(`${title}. Skill ${skill}, luck ${luck}.`);
  const line = (name, kind, moves) => ({
    name,
    kind,
    counts: [turns[0].candidates, ...moves.map((move) => move.candidates_after)],
  });
  const lines = [
    line("You", "you", turns),
    ...(solver ? [line("The solver", "solver", solver)] : []),
  ];
  return [
    notes(review.notes),
    card(
      title,
      proofBadge(proven, "Exact"),
      figures(["Skill", skill], ["Luck", luck], ["Cost in guesses", review.cost.toFixed(3)]),
      narrowingChart(lines),
    ),
    card("Guess by guess", null, html("ol.turns", {}, turns.map(turnRow))),
    solver && solverCard(solver),
    card("What the figures mean", null, glossary()),
  ];
}

function turnRow(turn, index, turns) {
  const before = turns.slice(0, index).map(({ guess, pattern }) => clueOf(guess, pattern));
  const after = isWin(turn.pattern) ? "solved" : number(turn.candidates_after);
  const got = turn.bits_got === null ? "" : `, ${turn.bits_got.toFixed(2)} got`;
  const best = { href: link({ view: "solve", clues: before, answer: "" }) };
  const fact = (name, ...value) => html("div", {}, html("dt", {}, name), html("dd", {}, value));
  return html(
    "li",
    {},
    html("h3", {}, shownRow(turn.guess, turn.pattern), turn.widened && badge("Widened", "warning")),
    html(
      "dl.facts",
      {},
      fact("Words", `${number(turn.candidates)} → ${after}`),
      fact("Best", html("a", best, wordOf(upper(turn.best_guess)))),
      fact("Cost", `${turn.proven ? "" : "≈ "}${turn.cost.toFixed(3)}`),
      fact("Bits", `${turn.bits.toFixed(2)} expected${got}`),
    ),
    gauge("Skill", Math.floor(turn.skill), turn.skill_reason),
    gauge("Luck", Math.round(turn.luck), turn.luck_reason),
  );
}

function gauge(name, value, reason) {
  return html(
    `div.gauge.${name.toLowerCase()}`,
    {},
    html("span", {}, `${name} `, html("b", {}, value)),
    html("span.track", {}, html("i", { "--share": value / 100 })),
    html("p.hint", {}, reason),
  );
}

function solverCard(moves) {
  const row = ({ guess, pattern, candidates_after: left }) =>
    html(
      "li.group",
      {},
      shownRow(guess, pattern),
      html("span.size", {}, left ? `${number(left)} left` : "Solved"),
    );
  return card(`The solver takes ${moves.length}`, null, html("ol.groups", {}, moves.map(row)));
}
