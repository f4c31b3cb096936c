// What the player's own opener costs beside the best, and its sheet of next guesses.

import { capitals } from "./alphabet.js";
import { actions, button, card, figures, html, proofBadge } from "./dom.js";
import { saveFile } from "./files.js";
import { sentences } from "./messages.js";
import { game } from "./requests.js";
import { state } from "./state.js";
import { roughly } from "./wording.js";

let sheetAddress;

export const openerSource = () => ({
  question: ["opener", { ...game(), words: state.opener }],
  waiting: "Building the tree…",
  results,
});

function results({
  opening,
  mean,
  best_mean: bestMean,
  best_opener: best,
  proven,
  remarks,
  sheet,
}) {
  URL.revokeObjectURL(sheetAddress);
  sheetAddress = URL.createObjectURL(new Blob([sheet], { type: "text/html;charset=utf-8" }));
  return card(
    ["Opening with ", capitals(...opening)],
    proofBadge(proven, "Proven"),
    html(
      "div.stack",
      {},
      figures(
        ["Guesses on average", roughly(proven) + mean.toFixed(4)],
        [["With ", capitals(best)], roughly(proven) + bestMean.toFixed(4)],
      ),
      html("p.newest", {}, sentences(remarks)),
      actions(
        html("a.button.primary", { href: sheetAddress, target: "_blank" }, "Open a sheet to print"),
        button("button", "Save the sheet", () => saveFile(`${opening.join("-")}.html`, sheet)),
      ),
    ),
  );
}
