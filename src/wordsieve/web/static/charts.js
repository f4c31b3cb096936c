// The three pictures. Each has its figures in words beside it or in its label.

import { isWin } from "./clues.js";
import { html, svg } from "./dom.js";
import { isLate } from "./state.js";
import { counted, number, percent, withinLimit } from "./wording.js";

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

/**
 * The answers found on each guess, numbered as on the board after `played`, with those over the
 * limit apart. A bar is the chance of that guess, which goes by the answers' weights.
 */
export function winsChart({ distribution, chances }, played) {
  const turn = (count, index) => ({ turn: played + index + 1, count, chance: chances[index] });
  const turns = distribution.map(turn);
  const won = bands(turns.filter(({ turn }) => !isLate(turn)));
  const lost = bands(turns.filter(({ turn }) => isLate(turn)));
  const most = Math.max(...[...won, ...lost].map((band) => band.chance));
  const draw = ({ name, count, chance }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("span.unseen", {}, "Guess "), name),
      html("td.track", {}, count > 0 && html("i", { "--share": chance / most })),
      html("td", {}, percent(chance)),
      html("td.hint", {}, counted(count, "word")),
    );
  const table = (name, caption, rows) =>
    rows.length > 0 && html(name, {}, html("caption", {}, caption), rows.map(draw));
  return [
    table("table.wins", "The guess that wins", won),
    table("table.wins.late", `Not found ${withinLimit()}`, lost),
  ];
}

/** A row for each turn, or for several where a tree is deep. */
function bands(turns) {
  const step = Math.ceil(turns.length / MOST_ROWS);
  const rows = [];
  for (let start = 0; start < turns.length; start += step) {
    const band = turns.slice(start, start + step);
    const name = band.length > 1 ? `${band[0].turn}–${band.at(-1).turn}` : `${band[0].turn}`;
    const sum = (figure) => band.reduce((total, turn) => total + turn[figure], 0);
    rows.push({ name, count: sum("count"), chance: sum("chance") });
  }
  return rows;
}

/** Words left after each guess, on a logarithmic scale. A line is {name, kind, counts}. */
export function narrowingChart(lines) {
  const turns = Math.max(...lines.map((line) => line.counts.length)) - 1;
  const most = Math.max(...lines.flatMap((line) => line.counts), 2);
  const x = (turn) => `${7 + (86 * turn) / turns}%`;
  const y = (count) => (count ? 140 - (116 * Math.log(count)) / Math.log(most) : 168);
  const words = (count) => (count ? number(count) : "found");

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
