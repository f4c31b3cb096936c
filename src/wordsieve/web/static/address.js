// The part of the state that a link shares, to and from an address's query.

export const MOST_GUESSES = 20; // The API takes no more.

/** What a player chooses once, and the browser remembers. */
export const SETTINGS = {
  list: "nyt",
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

export const CHOICES = {
  view: ["solve", "review", "explore"],
  mode: ["normal", "hard", "ultra"],
  limit: [...upTo(MOST_GUESSES), "none"],
  objective: ["total", "wins", "worst"],
  familiar: ["yes", "no"],
};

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
    const choices = name === "turn" ? upTo(fields.clues.length) : CHOICES[name];
    if (!choices) fields[name] = Array.isArray(usual) ? text.split(",") : text;
    else if (choices.includes(text.toLowerCase())) fields[name] = text.toLowerCase();
    else slips.push(`this link’s ${name} cannot be “${text.slice(0, 30)}”, so it is left out`);
    if (fields.clues.length > MOST_GUESSES) {
      fields.clues.length = MOST_GUESSES;
      slips.push(`the page takes ${MOST_GUESSES} guesses, so this link’s later ones are left out`);
    }
  }
  return { ...fields, slips };
}

/** The address of these fields, which leaves out those at their defaults. */
export function format(fields) {
  const unusual = Object.keys(DEFAULTS).filter((name) => `${fields[name]}` !== `${DEFAULTS[name]}`);
  const query = `${new URLSearchParams(unusual.map((name) => [name, fields[name]]))}`;
  // Chat programs take what stands between two stars for emphasis.
  const written = query.replaceAll("%3A", ":").replaceAll("%2C", ",").replaceAll("*", "%2A");
  return location.pathname + (written && `?${written}`);
}
