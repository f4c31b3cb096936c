// The part of the state that a link shares, to and from an address's query.

import { facts } from "./facts.js";

export const isSeveral = ({ boards }) => boards !== "1";

export const mostGuesses = (fields) => facts.most[isSeveral(fields) ? "shared_clues" : "clues"];

/** What a player chooses once, as it is by default on this many boards. */
export const usualSettings = (boards = "1") => ({
  list: facts.usual_list[boards === "1" ? "one" : "several"],
  boards,
  mode: "normal",
  limit: `${facts.usual_limits[boards - 1]}`,
  first: "", // The letter with which every word starts, as in Sutom.
  objective: "total",
  familiar: "yes",
});

export const SETTINGS = Object.keys(usualSettings());

export const pick = (fields, names) =>
  Object.fromEntries(names.map((name) => [name, fields[name]]));

export const DEFAULTS = {
  view: "solve",
  ...usualSettings(),
  clues: [], // The player's game, which Solve and Review share.
  answer: "",
  turn: "", // The guess, from 1, that Solve has gone back to. The later ones stay.
  opener: "",
  path: [], // The clues that lead down the tree in Explore.
  seed: "", // Which puzzle Practice has.
};

/** What each view's address holds beside the settings. A puzzle's link gives no game away. */
const VIEWS = {
  solve: ["clues", "answer", "turn"],
  practice: ["seed"],
  review: ["clues", "answer"],
  explore: ["opener", "path"],
};

const upTo = (count) => Array.from({ length: count }, (_, index) => `${index + 1}`);

/** What each field may be beside the others. Trees, modes and the worst case are for one board. */
export function choicesFor(fields) {
  const allowed = (values, ...ofOneBoard) =>
    values.filter((value) => !(isSeveral(fields) && ofOneBoard.includes(value)));
  return {
    view: allowed(Object.keys(VIEWS), "explore"),
    boards: upTo(facts.usual_limits.length),
    mode: isSeveral(fields) ? ["normal"] : facts.modes,
    limit: [...upTo(mostGuesses(fields)), "none"],
    objective: allowed(facts.objectives, "worst"),
    familiar: ["yes", "no"],
    turn: upTo(fields.clues.length),
  };
}

/** A query reads + as a space, so an equation's is lost in a link that was written by hand. */
const withPluses = (text) => text?.replace(/(?<=\d) (?=\d[^,:=]*=)/g, "+");

/** The fields that a query gives, and a `slips` line for each that had to be set aside. */
export function parse(query) {
  const given = new URLSearchParams(query);
  const boards = choicesFor(DEFAULTS).boards.find((count) => count === given.get("boards"));
  const fields = { ...DEFAULTS, ...usualSettings(boards) };
  const slips = [];
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const text = name === "opener" ? given.get(name) : withPluses(given.get(name));
    if (!text) continue;
    const choices = choicesFor(fields)[name];
    const isValid =
      name === "seed" ? /^\d{1,9}$/.test(text) : choices?.includes(text.toLowerCase());
    if (isValid === undefined) fields[name] = Array.isArray(usual) ? text.split(",") : text;
    else if (isValid) fields[name] = text.toLowerCase();
    else slips.push(`this link’s ${name} cannot be “${text.slice(0, 30)}”, so it is left out`);
    const most = mostGuesses(fields);
    if (fields.clues.length > most) {
      fields.clues.length = most;
      slips.push(`the page takes ${most} guesses, so this link’s later ones are left out`);
    }
  }
  return { ...fields, slips };
}

/** The query of the fields with these names, which leaves out those at their defaults. */
function queryOf(fields, names) {
  const usual = { ...DEFAULTS, ...usualSettings(fields.boards), boards: DEFAULTS.boards };
  const unusual = names.filter((name) => `${fields[name]}` !== `${usual[name]}`);
  const query = `${new URLSearchParams(unusual.map((name) => [name, fields[name]]))}`;
  // Chat programs take what stands between two stars for emphasis.
  return query.replace(/%3A|%2C|%2F/g, decodeURIComponent).replaceAll("*", "%2A");
}

export const settingsQuery = (fields) => queryOf(fields, SETTINGS);

export const parseSettings = (query) => pick(parse(query), SETTINGS);

export function addressOf(fields) {
  const query = queryOf(fields, ["view", ...SETTINGS, ...VIEWS[fields.view]]);
  return location.pathname + (query && `?${query}`);
}
