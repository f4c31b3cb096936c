// The unfinished games, which outlast a reload and the closing of the page.
//
// Each game has an `id`. So a friend's link, or a second tab, is kept beside the player's own game
// and never in its place.

import { isOver } from "./clues.js";
import { recall, remember } from "./memory.js";

const MOST_GAMES = 10;

export const newId = () => Math.random().toString(36).slice(2);

/** The states in which they were left, the latest first. */
export const savedGames = () => recall("games") ?? [];

const isBeingTyped = ({ draft, form }) =>
  Boolean(draft.text || (form && !form.isRead && (form.words || form.share)));

export const isUnfinished = (state) =>
  isBeingTyped(state) || (state.clues.length > 0 && !state.answer && !isOver(state));

export function saveGame(state) {
  const others = savedGames().filter(({ id }) => id !== state.id);
  remember("games", (isUnfinished(state) ? [state, ...others] : others).slice(0, MOST_GAMES));
}

export function discardGame(game) {
  remember(
    "games",
    savedGames().filter(({ id }) => id !== game.id),
  );
}
