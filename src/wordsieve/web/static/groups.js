// The groups into which a guess splits the candidates, each a link to where its pattern leads.

import { capitals } from "./alphabet.js";
import { isWin } from "./clues.js";
import { html, paged } from "./dom.js";
import { shownRow } from "./tiles.js";
import { counted } from "./wording.js";

/** `target(group)` gives the attributes of a group's link, or null if it leads nowhere. */
export function groupList(guess, groups, target, first) {
  const draw = (group) => {
    const { pattern, size, examples } = group;
    const sample = size > examples.length ? [...examples, "…"] : examples;
    const link = target(group);
    const content = [
      shownRow(guess, pattern),
      html("span.size", {}, isWin(pattern) ? "The answer" : counted(size, "word")),
      html("span.sample", {}, capitals(...sample)),
      group.guess && html("span.next", {}, html("small", {}, "then "), capitals(group.guess)),
    ];
    return html("li", {}, html(link ? "a.group" : "span.group", link ?? { tabindex: -1 }, content));
  };
  return paged("ul.groups", groups, draw, first);
}
