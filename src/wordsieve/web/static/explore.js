// The Explore view: walking a decision tree, and downloading it.

import { current, gameOf, go, link } from "./address.js";
import { call } from "./api.js";
import { winsChart } from "./charts.js";
import { announce, byId, card, figures, html, onSubmit, proofBadge, refill } from "./dom.js";
import { groupList } from "./groups.js";
import { fill } from "./panel.js";
import { clueOf, editableRow, isWin, parseClue, shownRow, upper, wordOf } from "./tiles.js";
import { counted, notes, number, sentence } from "./wording.js";

const ENDINGS = { json: "json", flat: "flat.json", binary: "tree", dot: "dot" };
const panel = byId("explore").querySelector(".results");

let listName;

const treeOf = (state) => ({ ...gameOf(state), opener: state.opener || null });

export function show(state, list) {
  listName = list.name;
  byId("opener").value = state.opener;
  byId("download-fault").textContent = "";
  byId("root").href = link({ path: [] });
  const load = async (signal) => {
    const node = await call("explore", { ...treeOf(state), clues: state.path }, signal);
    drawWalk(node, node.branches[0].pattern);
    return results(node, state);
  };
  return fill(panel, "Building the tree…", load, () => {
    refill(byId("walk"));
    if (state.path.length) return html("a.button", { href: link({ path: [] }) }, "Back to the top");
    return state.opener && html("a.button", { href: link({ opener: "" }) }, "Use the best opener");
  });
}

const below = ({ clues, guess }, pattern) => link({ path: [...clues, clueOf(guess, pattern)] });

/** The way here, and the tree's guess, which can be coloured to pick a branch. */
function drawWalk(node, pattern) {
  const earlier = (clue, depth) =>
    html(
      "a.line",
      { href: link({ path: node.clues.slice(0, depth) }), title: "Back to this guess" },
      shownRow(...parseClue(clue), "large"),
    );
  const branch = node.branches.find((other) => other.pattern === pattern);
  const here = editableRow("The tree’s guess", node.guess, pattern, (changed) =>
    drawWalk(node, changed),
  );
  let outcome = html("p.outcome", {}, "No answer gives these colours.");
  if (branch && isWin(pattern)) {
    outcome = html("p.outcome", {}, `Solved in ${node.clues.length + 1}.`);
  } else if (branch) {
    const follow = { href: below(node, pattern), "data-key": "follow" };
    outcome = html(
      "a.button.primary",
      follow,
      `Follow these colours: ${counted(branch.size, "word")}`,
    );
  }
  refill(
    byId("walk"),
    html("div.board", {}, node.clues.map(earlier), html("div.line.draft", {}, here)),
    outcome,
    node.answers > 1 && html("p.hint", {}, "Tap the tiles to colour them, or pick a branch."),
  );
}

function results(node, state) {
  const { guess, answers, branches, clues } = node;
  const played = clues.length;
  announce(`Guess ${played + 1}: ${guess}, with ${counted(answers, "possible answer")}.`);
  const target = ({ pattern }) => (isWin(pattern) ? null : below(node, pattern));
  return [
    notes(node.notes),
    card(
      [played ? `Guess ${played + 1} is ` : "The tree opens with ", wordOf(upper(guess))],
      proofBadge(node.proven, state.opener ? "Best for this opener" : "Proven optimal"),
      figures(
        ["Answers", number(answers)],
        ["Mean guesses", (played + node.mean).toFixed(4)],
        ["Total", number(played * answers + node.total)],
        ["Worst", played + node.worst],
      ),
      winsChart(node, played, Number(state.limit)),
    ),
    card(
      counted(branches.length, "branch", "branches"),
      null,
      groupList(guess, branches, target, 12),
    ),
  ];
}

onSubmit(byId("opener-form"), () => go({ opener: byId("opener").value.trim(), path: [] }));

onSubmit(byId("download-form"), async () => {
  const [state, format] = [current(), byId("format").value];
  const stem = listName.replace(/\.\w+$/, "").replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  byId("download-fault").textContent = "";
  try {
    const href = URL.createObjectURL(
      await call("tree", { ...treeOf(state), format }, null, "blob"),
    );
    const download = `${stem}-${state.mode}.${ENDINGS[format] ?? `${format}.txt`}`;
    html("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    byId("download-fault").textContent = sentence(error.message);
  }
});
