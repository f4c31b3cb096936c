// The groups into which a guess splits the candidates, each a link to where its pattern leads.

import { html, paged } from "./dom.js";
import { isWin, shownRow, upper, wordOf } from "./tiles.js";
import { counted } from "./wording.js";

/** `target(group)` gives the attributes of a group's link, or null if it leads nowhere. */
export function groupList(guess, groups, target, first) {
  const draw = (group) => {
    const { pattern, size, examples } = group;
    const sample = examples.join(", ") + (size > examples.length ? ", …" : "");
    const link = target(group);
    const content = [
      shownRow(guess, pattern),
      html("span.size", {}, isWin(pattern) ? "The answer" : counted(size, "word")),
      html("span.sample", {}, wordOf(sample)),
      group.guess && html("span.next", {}, html("small", {}, "then "), wordOf(upper(group.guess))),
    ];
    return html("li", {}, html(link ? "a.group" : "span.group", link ?? { tabindex: -1 }, content));
  };
  return paged("ul.groups", groups, draw, first);
}
