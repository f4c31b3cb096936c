// Help that gives away no more than was asked for. What has not been asked for is never fetched,
// so it is not on the page for a screen reader either.

import { actions, announce, button, card, html } from "./dom.js";
import { say, spokenMessage } from "./messages.js";
import { amend, state } from "./state.js";

/** The button that leads to each level after the first. */
const OFFERS = ["Show letters worth testing", "Show the best guess"];

export const HINT_LEVELS = OFFERS.length + 1;

const level = () => Math.max(state.hint, 1);

export const hintQuestion = (asked) => ["hint", { ...asked, level: level() }];

export const nextHint = (hint) => () => amend({ hint, reveal: true, scroll: null });

/** With `canShowAll`, the step after the last hint is the whole advice. */
export function hints({ remarks }, { canShowAll } = {}) {
  announce((level() > 1 ? remarks.slice(-1) : remarks).map(spokenMessage).join(" "));
  const lines = remarks.map((remark) => html("p", {}, say(remark)));
  const offer = OFFERS[level() - 1] ?? (canShowAll && "Show all the advice");
  const more = offer && actions(button("button", offer, nextHint(level() + 1)));
  return card("Hints", null, html("div.stack.newest", {}, lines, more));
}
