// The Explore view: walking a decision tree.

import { winsChart } from "./charts.js";
import { announce, byId, card, figures, html, linkTo, onSubmit } from "./dom.js";
import { proofBadge, refill, setValue } from "./dom.js";
import { download, drawDownload } from "./download.js";
import { groupList } from "./groups.js";
import { disable } from "./panel.js";
import { choose, edit, game, go, isLate, state, step } from "./state.js";
import { clueOf, editableRow, isWin, parseClue, shownRow, upper, wordOf } from "./tiles.js";
import { aimsInWords, counted, notes, number } from "./wording.js";

export const WAITING = "Building the tree…";

const tree = () => ({ ...game(), opener: state.opener || null });

export const question = () => ["explore", { ...tree(), clues: state.path }];

const below = ({ clues, guess }, pattern) => step({ path: [...clues, clueOf(guess, pattern)] });

export function drawSide(list, { pending, result }) {
  setValue(byId("opener"), state.opening ?? state.opener);
  linkTo(byId("root"), step({ path: [] }));
  byId("root").hidden = !state.path.length;
  drawDownload(list);
  byId("walk").ariaBusy = Boolean(pending);
  if (pending) disable(byId("walk"));
  else refill(byId("walk"), result && walk(result));
}

/** The way here, and the tree's guess, which can be coloured to pick a branch. */
function walk(node) {
  const earlier = (clue, depth) =>
    html(
      "a.line",
      { ...step({ path: node.clues.slice(0, depth) }), title: "Back to this guess" },
      shownRow(...parseClue(clue), "large"),
    );
  const pattern = state.colours ?? node.branches[0].pattern;
  const here = editableRow("The tree’s guess", node.guess, pattern, (colours) => edit({ colours }));
  return [
    html("div.board", {}, node.clues.map(earlier), html("div.line.draft", {}, here)),
    outcome(node, pattern),
    node.answers > 1 && html("p.hint", {}, "Tap the tiles to colour them, or pick a branch."),
  ];
}

function outcome(node, pattern) {
  const branch = node.branches.find((other) => other.pattern === pattern);
  const turn = node.clues.length + 1;
  if (!branch) return html("p.outcome", {}, "No answer gives these colours.");
  if (isWin(pattern)) {
    return html(
      "p.outcome",
      {},
      isLate(turn) ? `Lost: found on guess ${turn}.` : `Solved in ${turn}.`,
    );
  }
  const follow = { ...below(node, pattern), "data-key": "follow" };
  return html("a.button.primary", follow, `Follow these colours: ${counted(branch.size, "word")}`);
}

export function results(node) {
  const { guess, answers, weight, branches, clues } = node;
  const played = clues.length;
  announce(`Guess ${played + 1}: ${guess}, with ${counted(answers, "possible answer")}.`);
  const target = ({ pattern }) => (isWin(pattern) ? null : below(node, pattern));
  const claim = state.opener ? "Best for this opening" : "Proven best";
  const summary = figures(
    ["Answers", number(answers)],
    ["Mean", (played + node.mean).toFixed(4)],
    [weight === answers ? "Total" : "Weighted total", number(played * weight + node.total)],
    ["Worst", played + node.worst],
  );
  summary.classList.add("newest");
  return [
    notes(node.notes),
    card(
      [played ? `Guess ${played + 1} is ` : "The tree opens with ", wordOf(upper(guess))],
      proofBadge(node.proven, claim),
      summary,
      winsChart(node, played),
      html("p.hint", {}, aimsInWords()),
    ),
    card(
      counted(branches.length, "branch", "branches"),
      null,
      groupList(guess, branches, target, 12),
    ),
  ];
}

export function mends({ kind }) {
  const mostWins = { type: "button", onclick: () => choose({ objective: "wins" }) };
  return html(
    "div.actions",
    {},
    kind === "NoTree" && html("button.primary", mostWins, "Win as often as possible"),
    state.path.length > 0 && html("a.button", step({ path: [] }), "Back to the top"),
    state.opener !== "" && html("a.button", step({ opener: "" }), "Use the best opener"),
  );
}

/** Make the tree the one that the box names. */
function build() {
  const words = (state.opening ?? state.opener).split(/[\s,;]+/).filter(Boolean);
  go({ opener: words.join(), opening: null });
}

byId("opener").addEventListener("input", ({ target }) => edit({ opening: target.value }));
onSubmit(byId("opener-form"), build);
onSubmit(byId("download-form"), () => {
  build();
  download(tree());
});
