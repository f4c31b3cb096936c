// The address is the page's whole state, so a link shares it and Back undoes a step.

export const VIEWS = ["solve", "review", "explore"];

const DEFAULTS = {
  view: "solve",
  list: "nyt",
  mode: "normal",
  limit: "6",
  clues: [], // The player's game, which Solve and Review share.
  answer: "",
  opener: "",
  path: [], // The clues that lead down the tree in Explore.
};

export function current() {
  const query = new URLSearchParams(location.search);
  const state = { ...DEFAULTS };
  for (const [key, fallback] of Object.entries(DEFAULTS)) {
    const text = query.get(key);
    if (text) state[key] = Array.isArray(fallback) ? text.split(",") : text;
  }
  if (!VIEWS.includes(state.view)) state.view = DEFAULTS.view;
  return state;
}

/** The address of the present state with these changes. */
export function link(changes) {
  const state = { ...current(), ...changes };
  const changed = Object.keys(DEFAULTS).filter((key) => `${state[key]}` !== `${DEFAULTS[key]}`);
  const query = `${new URLSearchParams(changed.map((key) => [key, state[key]]))}`;
  return location.pathname + (query && `?${query.replaceAll("%3A", ":").replaceAll("%2C", ",")}`);
}

/** Change the address without drawing the page again. */
export function record(address, { replace = false } = {}) {
  const same = address === location.pathname + location.search;
  history[replace || same ? "replaceState" : "pushState"](null, "", address);
}

export function visit(address) {
  record(address);
  dispatchEvent(new PopStateEvent("popstate"));
}

export const go = (changes) => visit(link(changes));

/** Changes that clear what makes no sense on another list. */
export const onList = (list) => ({ list, clues: [], answer: "", opener: "", path: [] });

/** The fields of a request that choose the game. The server checks them. */
export const gameOf = ({ list, mode, limit }) => ({
  list,
  mode,
  max_guesses: limit === "none" ? null : limit,
});
