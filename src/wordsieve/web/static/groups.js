// The groups into which a guess splits the candidates, each a link to where its pattern leads.

import { html, paged } from "./dom.js";
import { isWin, shownRow, upper, wordOf } from "./tiles.js";
import { counted } from "./wording.js";

/** `target(group)` is a group's address, or null if it leads nowhere. */
export function groupList(guess, groups, target, first) {
  const draw = (group) => {
    const { pattern, size, examples } = group;
    const sample = examples.join(", ") + (size > examples.length ? ", …" : "");
    const href = target(group);
    const content = [
      shownRow(guess, pattern),
      html("span.size", {}, isWin(pattern) ? "Solved" : counted(size, "word")),
      html("span.sample", {}, wordOf(sample)),
      group.guess && html("span.next", {}, html("small", {}, "then "), wordOf(upper(group.guess))),
    ];
    return html(
      "li",
      {},
      html(href ? "a.group" : "span.group", { href, tabindex: href ? null : -1 }, content),
    );
  };
  return paged("ul.groups", groups, draw, first);
}
