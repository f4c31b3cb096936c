// The Explore view: walking a decision tree, which may start with the player's own opener.

import { capitals } from "./alphabet.js";
import { winsChart } from "./charts.js";
import { clueOf, isWin, parseClue } from "./clues.js";
import { actions, announce, button, byId, card, figures, html, linkTo, onSubmit } from "./dom.js";
import { proofBadge, refill, setValue } from "./dom.js";
import { download, drawDownload } from "./download.js";
import { groupList } from "./groups.js";
import { notes } from "./messages.js";
import { openerSource } from "./opener.js";
import { disable } from "./panels.js";
import { pastInWords } from "./past-dialog.js";
import { aims, game } from "./requests.js";
import { choose, edit, go, state, step } from "./state.js";
import { editableRow, shownRow } from "./tiles.js";
import { aimInWords, counted, number, outcome, percent, withinLimit } from "./wording.js";

const FIGURES =
  "The average is the number of guesses that a game takes from its start, if it comes this way. " +
  "The worst is the most that it can take.";

const tree = () => ({ ...game(), opener: state.opener || null });

export function sources() {
  const question = ["explore", { ...tree(), clues: state.path }];
  const node = { question, waiting: "Building the tree…", results, mends };
  return { node, ...(state.opener && !state.path.length && { "opener-worth": openerSource() }) };
}

const below = ({ clues, guess }, pattern) => step({ path: [...clues, clueOf(guess, pattern)] });

export function draw(list, { node: { pending, result } }) {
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
  const earlier = ([word, [pattern]], depth) =>
    html(
      "a.line",
      { ...step({ path: node.clues.slice(0, depth) }), title: "Back to this guess" },
      shownRow(word, pattern, "large"),
    );
  const pattern = state.colours ?? node.branches[0].pattern;
  const here = editableRow("The tree’s guess", node.guess, pattern, (colours) => edit({ colours }));
  return [
    html("div.board", {}, node.clues.map(parseClue).map(earlier), html("div.line.draft", {}, here)),
    whereTo(node, pattern),
    node.answers > 1 && html("p.hint", {}, "Tap the tiles to colour them, or pick a branch."),
  ];
}

function whereTo(node, pattern) {
  const branch = node.branches.find((other) => other.pattern === pattern);
  if (!branch) return html("p.outcome", {}, "No answer on the list gives these colours.");
  if (isWin(pattern)) return html("p.outcome", {}, `${outcome(node.clues.length + 1, true)}.`);
  const follow = { ...below(node, pattern), "data-key": "follow" };
  return html("a.button.primary", follow, `Follow these colours: ${counted(branch.size, "word")}`);
}

function results(node) {
  const { guess, answers, branches, clues, forced, chance } = node;
  const played = clues.length;
  announce(`Guess ${played + 1}: ${guess}, with ${counted(answers, "possible answer")}.`);
  const target = ({ pattern }) => (isWin(pattern) ? null : below(node, pattern));
  const summary = figures(
    ["Possible answers", number(answers)],
    ["Guesses on average", (played + node.mean).toFixed(4)],
    ["At worst", played + node.worst],
    node.over_limit > 0 && [`Won ${withinLimit()}`, percent(chance)],
  );
  if (played || !state.opener) summary.classList.add("newest");
  return [
    notes(node.notes),
    card(
      [played ? `Guess ${played + 1} is ` : "The tree opens with ", capitals(guess)],
      proofBadge(node.proven, state.opener ? "Best after your opening" : "Proven best"),
      forced &&
        played > 0 &&
        html("p.forced", {}, "It is part of your opening, whatever the colours."),
      summary,
      winsChart(node, played),
      html("p.hint", {}, FIGURES),
      html("p.hint", {}, aimInWords(), " ", basis()),
    ),
    card(
      counted(branches.length, "branch", "branches"),
      null,
      groupList(guess, branches, target, 12),
    ),
  ];
}

/** What a tree's figures rest on. */
function basis() {
  const words = aims().familiar ? ", and only familiar words are played" : "";
  return `The answer is taken to be on the list${words}. ${pastInWords()}`;
}

const mends = ({ kind }) =>
  actions(
    kind === "NoTree" &&
      button("button", "Win as often as possible", () => choose({ objective: "wins" })),
    state.path.length > 0 && html("a.button", step({ path: [] }), "Back to the top"),
    state.opener !== "" && html("a.button", step({ opener: "" }), "Use the best opener"),
  );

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
