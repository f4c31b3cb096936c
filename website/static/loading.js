// The solver's progress while it loads.

import { byId, setText } from "./dom.js";

/** Show the share that has been fetched, or with null nothing. */
export function showLoading(share) {
  const box = byId("loading");
  const bar = box.querySelector("progress");
  box.hidden = share === null;
  if (share === null) return;
  const step =
    share < 1 ? `Loading the solver: ${Math.floor(100 * share)}%` : "Starting the solver";
  setText(box.querySelector("span"), step);
  bar.value = share;
}
