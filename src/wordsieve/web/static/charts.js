// The three pictures. Each has its figures in words beside it or in its label.

import { html, svg } from "./dom.js";
import { isWin } from "./tiles.js";
import { counted, number } from "./wording.js";

const FEWEST_SLOTS = 16;
const MOST_ROWS = 16;
const MOST_LABELS = 9;

/** A bar for each group that a guess leaves. Guesses drawn on one `scale` can be compared. */
export function splitChart(split, scale) {
  const slots = Math.max(scale.groups, FEWEST_SLOTS);
  const width = slots > 90 ? 1 : 0.8;
  const bar = ({ size }, place) => {
    const height = Math.max((100 * size) / Math.max(scale.largest, 3), 5);
    return `M${place} 100v${-height}h${width}v${height}z`;
  };
  const bars = (winning) =>
    split.map((group, place) => (isWin(group.pattern) === winning ? bar(group, place) : ""));
  return svg(
    "svg.split",
    { viewBox: `0 0 ${slots} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { d: bars(false).join("") }),
    svg("path.win", { d: bars(true).join("") }),
  );
}

/** Wins on each guess, numbered as on the board after `played`. A deep tree shares rows. */
export function winsChart({ distribution, answers }, played, limit) {
  const step = Math.ceil(distribution.length / MOST_ROWS);
  const rows = [];
  for (let start = 0; start < distribution.length; start += step) {
    const counts = distribution.slice(start, start + step);
    const [first, last] = [played + start + 1, played + start + counts.length];
    const wins = counts.reduce((sum, count) => sum + count);
    rows.push({ name: last > first ? `${first}–${last}` : `${first}`, wins, late: last > limit });
  }
  const most = Math.max(...rows.map((row) => row.wins));
  const draw = ({ name, wins, late }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("span.unseen", {}, "Guess "), name),
      html("td.track", {}, wins > 0 && html(late ? "i.late" : "i", { "--share": wins / most })),
      html("td", {}, number(wins)),
      html("td.hint", {}, `${((100 * wins) / answers).toFixed(1)}%`),
    );
  return html("table.wins", {}, html("caption", {}, "Wins by guess"), rows.map(draw));
}

/** Words left after each guess, on a logarithmic scale. A line is {name, kind, counts}. */
export function narrowingChart(lines) {
  const turns = Math.max(...lines.map((line) => line.counts.length)) - 1;
  const most = Math.max(...lines.flatMap((line) => line.counts), 2);
  const x = (turn) => `${7 + (86 * turn) / turns}%`;
  const y = (count) => (count ? 140 - (116 * Math.log(count)) / Math.log(most) : 168);
  const words = (count) => (count ? number(count) : "won");

  const labelled = (turn) => turn % Math.ceil(turns / MOST_LABELS) === 0;
  const marks = Array.from({ length: turns + 1 }, (_, turn) => turn).filter(labelled);
  const grid = marks.map((turn) => [
    svg("line.rule", { x1: x(turn), x2: x(turn), y1: 24, y2: 168 }),
    svg(
      "text.axis",
      { x: x(turn), y: 206 },
      turn ? `${turns > 5 ? "" : "Guess "}${turn}` : "Start",
    ),
  ]);
  const draw = ({ kind, counts }, index) => {
    const point = (count, turn) => {
      const rival = lines[1 - index]?.counts[turn];
      const below = rival !== undefined && count < rival;
      const [cx, cy] = [x(turn), y(count)];
      return [
        turn > 0 && svg("line", { x1: x(turn - 1), y1: y(counts[turn - 1]), x2: cx, y2: cy }),
        svg("circle", { cx, cy, r: 4 }),
        labelled(turn) &&
          !(index && count === rival) &&
          svg("text", { x: cx, y: cy + (below ? 19 : -11) }, words(count)),
      ];
    };
    return svg(`g.${kind}`, {}, counts.map(point));
  };
  const told = ({ name, counts: [start, ...rest] }) =>
    `${name}: ${counted(start, "word")}, then ${rest.map(words).join(", ")}.`;
  const label = lines.map(told).join(" ");
  const legend = lines.map(({ name, kind }) => html(`span.key.${kind}`, {}, name));
  return html(
    "figure.narrowing",
    {},
    html("figcaption", {}, html("span", {}, "Words left"), legend),
    svg("svg", { role: "img", "aria-label": label }, grid, lines.map(draw).reverse()),
  );
}
