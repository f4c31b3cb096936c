// The part of the state that a link shares, to and from an address's query.

// The API takes no more.
const MOST_BOARDS = 32;
export const mostGuesses = ({ boards }) => (boards === "1" ? 20 : 40);

export const usualLimit = ({ boards }) => `${Number(boards) + 5}`;

/** A tree is for one board. */
export const hasView = ({ boards }, view) => boards === "1" || view !== "explore";

/** What a player chooses once, and the browser remembers. */
export const SETTINGS = {
  list: "nyt",
  boards: "1",
  mode: "normal",
  limit: "6",
  objective: "total",
  familiar: "yes",
};

export const DEFAULTS = {
  view: "solve",
  ...SETTINGS,
  clues: [], // The player's game, which Solve and Review share.
  answer: "",
  turn: "", // The guess, from 1, that Solve has gone back to. The later ones stay.
  opener: "",
  path: [], // The clues that lead down the tree in Explore.
};

const upTo = (count) => Array.from({ length: count }, (_, index) => `${index + 1}`);

/** What each field may be, given those before it. */
export const choicesFor = (fields) => ({
  view: ["solve", "review", "explore"],
  boards: upTo(MOST_BOARDS).filter((boards) => hasView({ boards }, fields.view)),
  mode: ["normal", "hard", "ultra"],
  limit: [...upTo(mostGuesses(fields)), "none"],
  objective: ["total", "wins", "worst"],
  familiar: ["yes", "no"],
  turn: upTo(fields.clues.length),
});

/** A query reads + as a space, so an equation's is lost in a link that was written by hand. */
const withPluses = (text) => text?.replace(/(?<=\d) (?=\d[^,:=]*=)/g, "+");

/** The fields that a query gives, and a `slips` line for each that had to be set aside. */
export function parse(query) {
  const given = new URLSearchParams(query);
  const fields = { ...DEFAULTS };
  const slips = [];
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const text = name === "opener" ? given.get(name) : withPluses(given.get(name));
    if (!text) continue;
    const choices = choicesFor(fields)[name];
    if (!choices) fields[name] = Array.isArray(usual) ? text.split(",") : text;
    else if (choices.includes(text.toLowerCase())) fields[name] = text.toLowerCase();
    else slips.push(`this link’s ${name} cannot be “${text.slice(0, 30)}”, so it is left out`);
    if (name === "boards") fields.limit = usualLimit(fields);
    const most = mostGuesses(fields);
    if (fields.clues.length > most) {
      fields.clues.length = most;
      slips.push(`the page takes ${most} guesses, so this link’s later ones are left out`);
    }
  }
  return { ...fields, slips };
}

/** The address of these fields, which leaves out those at their defaults. */
export function format(fields) {
  const usual = { ...DEFAULTS, limit: usualLimit(fields) };
  const unusual = Object.keys(usual).filter((name) => `${fields[name]}` !== `${usual[name]}`);
  const query = `${new URLSearchParams(unusual.map((name) => [name, fields[name]]))}`;
  // Chat programs take what stands between two stars for emphasis.
  const written = query.replace(/%3A|%2C|%2F/g, decodeURIComponent).replaceAll("*", "%2A");
  return location.pathname + (written && `?${written}`);
}
