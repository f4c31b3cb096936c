// The page's one state. The address, the boxes and the results are all drawn from it, and every
// tap or key only changes it: by `go`, a step that Back undoes, by `amend`, or by `edit`.

import { DEFAULTS, SETTINGS, format, hasView, parse } from "./address.js";
import { recall, remember } from "./memory.js";

/** No guess is being typed in Solve. */
export const NO_GUESS = {
  guess: null, // The text in the box. Null stands for that of the row, which may be new.
  taps: [], // For each tile of each board, the letter that was coloured and its colour.
  fault: "", // Why it could not be added.
};

const BLANK = {
  ...DEFAULTS,
  ...NO_GUESS,
  form: null, // Review's {words, answer, share, sent}. Null stands for the game in `clues`.
  star: false, // That game's share text had a star, which makes this one game a hard one.
  opening: null, // The text in Explore's box. Null stands for `opener`.
  colours: null, // The colours tapped on the tree's guess.
  format: "json",
  downloadFault: "",
  showOptions: false,
  slips: [],
  scroll: null, // Where this step was left, once Back has returned to it.
};

export const NEW_GAME = { ...NO_GUESS, clues: [], answer: "", turn: "", form: null, star: false };

/** What no longer holds once a field changes, unless the same change gives it too. In order. */
const VOIDS = {
  ...Object.fromEntries([...Object.keys(SETTINGS), "opener"].map((name) => [name, ["path"]])),
  view: ["turn"],
  clues: ["answer", "turn", "form", "fault"],
  turn: Object.keys(NO_GUESS),
  path: ["opening", "colours"],
};

export let state;

/** Draw the page again, as when a reply has come. */
export let redraw;

/** Read the state from the address, and call `draw` now and after each change. */
export function start(draw) {
  redraw = draw;
  history.scrollRestoration = "manual"; // The browser would try before the results are back.
  const arrive = () => amendTo({ ...BLANK, ...(history.state ?? fromAddress()) });
  addEventListener("popstate", arrive);
  arrive();
}

/** A link to a game means the same to everyone, so only a bare address takes the settings. */
function fromAddress() {
  const isBare = [...new URLSearchParams(location.search).keys()].every(
    (name) => name === "view" || !(name in DEFAULTS),
  );
  const linked = parse(location.search);
  const remembered = { ...linked, ...(isBare && recall("settings")) };
  return hasView(remembered, remembered.view) ? remembered : linked;
}

function after(changes) {
  const next = { ...state, ...changes };
  for (const [name, voided] of Object.entries(VOIDS)) {
    if (`${next[name]}` === `${state[name]}`) continue;
    for (const other of voided) if (!(other in changes)) next[other] = BLANK[other];
  }
  return next;
}

export const modeOf = ({ mode, star }) => (star && mode === "normal" ? "hard" : mode);

const addressOf = (fields) => format({ ...fields, mode: modeOf(fields) });

/** Take a step. */
export function go(changes) {
  const next = after({ slips: [], downloadFault: "", scroll: null, ...changes });
  if (addressOf(next) !== addressOf(state)) {
    history.replaceState({ ...history.state, scroll: scrollY }, "");
    history.pushState(null, "");
  }
  amendTo(next);
}

/** Correct the present step, as with the spelling that the solver gave its words. */
export const amend = (changes) => amendTo(after(changes));

function amendTo(next) {
  history.replaceState(next, "", addressOf(next));
  state = next;
  redraw();
}

/** Take in typing. Browsers ration their history, so it is written only if the address changes. */
export function edit(changes) {
  const next = after(changes);
  if (addressOf(next) !== addressOf(state)) return amendTo(next);
  state = next;
  redraw();
}

/** Take a step that changes a setting, and keep the settings for the next visit. */
export function choose(changes) {
  go(changes);
  remember("settings", Object.fromEntries(Object.keys(SETTINGS).map((key) => [key, state[key]])));
}

/** The attributes of a link that takes a step, and that also opens in a new tab. */
export function step(changes) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(changes);
  };
  return { href: addressOf(after(changes)), onclick };
}

/** The fields of a request that choose the game and what is best in it. */
export const game = () => ({
  list: state.list,
  mode: modeOf(state),
  max_guesses: state.limit === "none" ? null : Number(state.limit),
  objective: state.objective,
  familiar: state.familiar === "yes",
});

/** The same, for a view that takes several boards. */
export const gameOnBoards = () => ({ ...game(), boards: Number(state.boards) });

/** Whether guess number `turn` comes after the limit. */
export const isLate = (turn) => turn > Number(state.limit);
