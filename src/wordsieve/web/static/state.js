// The page's one state. The address, the boxes and the results are all drawn from it, and every
// tap or key only changes it: by `go`, a step that Back undoes, by `amend`, or by `edit`.

import { DEFAULTS, SETTINGS, addressOf, parse, parseSettings, pick } from "./address.js";
import { choicesFor, settingsQuery } from "./address.js";
import { recall, remember } from "./memory.js";
import { newId, saveGame, savedGames } from "./saved-games.js";

/** A row of Solve in which nothing has been typed. draft.js gives it its meaning. */
export const NO_DRAFT = { text: null, taps: [], sure: [] };

/** The fields that hold the player's game. */
export const NEW_GAME = {
  clues: [],
  answer: "",
  turn: "",
  draft: NO_DRAFT, // The next guess.
  redraft: NO_DRAFT, // The guess that `turn` has gone back to.
  form: null, // Review's boxes. Null stands for the game in `clues`.
};

const BLANK = {
  ...DEFAULTS,
  ...NEW_GAME,
  id: "", // Which of the saved games this is.
  chosen: "", // The settings that the player has chosen, as a query. A link's are not theirs.
  overruled: null, // The settings for which a share text has its own, for its one game.
  fault: "", // Why the guess could not be played.
  hint: 0, // How many hints have been asked for this guess.
  opening: null, // The text in Explore's box. Null stands for `opener`.
  colours: null, // The colours tapped on the tree's guess.
  format: "json",
  downloadFault: "",
  showOptions: false,
  slips: [],
  reveal: true, // Whether the results are scrolled into view when they come.
  scroll: null, // Where this step was left, once Back has returned to it.
};

/** What no longer holds once a field changes, unless the same change gives it too. In order. */
const VOIDS = {
  ...Object.fromEntries(SETTINGS.map((name) => [name, ["path", "colours", "fault"]])),
  list: [...Object.keys(NEW_GAME), "first", "opener", "path", "colours", "fault", "seed"],
  boards: [...Object.keys(NEW_GAME), "fault", "seed"],
  seed: ["hint", "fault"],
  view: ["turn", "hint", "fault"],
  clues: ["answer", "turn", "form", "hint", "fault"],
  turn: ["redraft", "hint", "fault"],
  opener: ["path", "colours"],
  path: ["opening", "colours"],
};

export let state;

/** Draw the page again, as when a reply has come. */
export let redraw;

/** Find the state, and call `draw` now and after each change. */
export function start(draw) {
  redraw = draw;
  history.scrollRestoration = "manual"; // The browser would try before the results are back.
  addEventListener("popstate", () => amendTo(returningTo(history.state) ?? fromAddress()));
  addEventListener("storage", draw); // Another tab has changed what is kept.
  state = history.state?.id ? reloaded(history.state) : fromAddress();
  history.replaceState(state, "", addressOf(state));
  draw();
}

/** Back undoes a step, but not the typing of a guess that has the same place before and after. */
function returningTo(step) {
  if (!step?.id) return null;
  const isSameRow = step.id === state.id && `${step.clues}` === `${state.clues}`;
  return { ...BLANK, ...step, ...(isSameRow && { draft: state.draft }) };
}

/** The history has each step, and the saved game also has what was typed since. */
function reloaded(step) {
  const isSame = (game) => game.id === step.id && addressOf(game) === addressOf(step);
  return { ...BLANK, ...(savedGames().find(isSame) ?? step) };
}

/**
 * A link means the same to everyone, so only an address with no settings and no game takes the
 * player's own. A saved game goes on if the address does not contradict it, or say `afresh`.
 */
function fromAddress() {
  const linked = parse(location.search);
  const named = [...new URLSearchParams(location.search).keys()];
  const isBare = named.every((name) => name === "view" || !(name in DEFAULTS));
  const chosen = recall("chosen") ?? "";
  const hasView = (fields) => choicesFor(fields).view.includes(linked.view);
  const agrees = (game) =>
    isBare
      ? hasView(game) && game.chosen === chosen
      : settingsQuery(game) === settingsQuery(linked) &&
        ["", `${game.clues}`].includes(`${linked.clues}`);
  const fresh = { ...BLANK, ...linked, id: newId(), chosen };
  const saved = !named.includes("afresh") && savedGames().find(agrees);
  if (saved) return { ...fresh, ...resuming(saved), ...(linked.turn && { turn: linked.turn }) };
  const own = { ...fresh, ...parseSettings(chosen) };
  return isBare && hasView(own) ? own : fresh;
}

/** The changes that go on with a saved game. */
export const resuming = (game) => ({
  ...pick(game, ["id", "overruled", ...SETTINGS, ...Object.keys(NEW_GAME)]),
  turn: "",
});

function after(changes) {
  const next = { ...state, ...changes };
  for (const [name, voided] of Object.entries(VOIDS)) {
    if (`${next[name]}` === `${state[name]}`) continue;
    for (const other of voided) if (!(other in changes)) next[other] = BLANK[other];
  }
  const isOtherGame = next.list !== state.list || next.boards !== state.boards;
  if (isOtherGame && !changes.id) next.id = newId(); // So the one that is left stays saved.
  if (next.clues.length > 0 || !next.overruled) return next;
  return { ...next, ...next.overruled, ...changes, overruled: null };
}

function become(next) {
  if (next.chosen !== state.chosen) remember("chosen", next.chosen);
  // Any other change leaves the saved game alone, since another tab may have played on.
  const game = (fields) => JSON.stringify([resuming(fields), addressOf(fields), fields.chosen]);
  if (game(next) !== game(state)) saveGame(next);
  state = next;
  redraw();
}

/** Take a step. */
export function go(changes) {
  const next = after({ slips: [], downloadFault: "", reveal: true, scroll: null, ...changes });
  if (addressOf(next) === addressOf(state)) return amendTo(next);
  history.replaceState({ ...state, scroll: scrollY }, "");
  history.pushState(next, "", addressOf(next));
  become(next);
}

/** Take a step during which the page must not move, since a finger is still at work there. */
export const goInPlace = (changes) => go({ ...changes, slips: state.slips, reveal: false });

/** Correct the present step, as with the spelling that the solver gave its words. */
export const amend = (changes) => amendTo(after(changes));

function amendTo(next) {
  history.replaceState(next, "", addressOf(next));
  become(next);
}

/** Take in typing. Browsers ration their history, so it is written only if the address changes. */
export function edit(changes) {
  const next = after({ reveal: false, scroll: null, ...changes });
  (addressOf(next) === addressOf(state) ? become : amendTo)(next);
}

/** Take a step that changes a setting, and keep the settings for the next visit. */
export function choose(changes) {
  const overruled =
    state.overruled && pick({ ...state.overruled, ...changes }, Object.keys(state.overruled));
  const next = after({ overruled, ...changes });
  const view = choicesFor(next).view.includes(next.view) ? next.view : DEFAULTS.view;
  const chosen = settingsQuery({ ...next, ...next.overruled });
  go({ ...next, view, chosen, slips: [], reveal: false, scroll: null });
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

/** Whether guess number `turn` comes after the limit. */
export const isLate = (turn) => turn > Number(state.limit);
