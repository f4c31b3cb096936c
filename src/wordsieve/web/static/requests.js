// The state as the fields of a request to the solver.

import { usualSettings } from "./address.js";
import { lists } from "./lists.js";
import { pastInPlay } from "./past.js";
import { state } from "./state.js";

/** The rules of a game. The usual limit is left out, so that a share text may have its own. */
export function rules({ list, boards, mode, limit, first } = state) {
  const isUsual = limit === usualSettings(boards).limit;
  return {
    list,
    mode,
    ...(boards !== "1" && { boards: Number(boards) }),
    ...(!isUsual && { max_guesses: limit === "none" ? null : Number(limit) }),
    ...(first && { first_letter: first }),
  };
}

/** On a list whose every word is an answer, “familiar” would mean nothing, and mislead. */
export const aims = () => ({
  objective: state.objective,
  familiar: state.familiar === "yes" && !lists.get(state.list).all_familiar,
});

/** The player's own game: its rules, what is best in it, and the past answers but for `except`. */
export function game(except = []) {
  const past = pastInPlay().filter((word) => !except.includes(word));
  return { ...rules(), ...aims(), ...(past.length > 0 && { past }) };
}
