// The Review view: the form that takes a game. `grades.js` shows what is made of it.

import { boardsGrades } from "./boards-grades.js";
import { byId, card, html, onSubmit, setValue } from "./dom.js";
import { glossary, grades } from "./grades.js";
import { retry } from "./inquiry.js";
import { NEW_GAME, amend, edit, gameOnBoards, go, state, step } from "./state.js";

export const WAITING = "Grading each guess…";

const BOXES = ["words", "answer", "share"];
const EXAMPLE = {
  ...NEW_GAME,
  list: "nyt",
  boards: "1",
  limit: "6",
  mode: "normal",
  clues: ["adieu:YBBYB", "stare:BYGYG", "tribe:GGBBG", "trace:GGGGG"],
};

/** What the boxes hold: what was typed there, or else the game on the board. */
const boxes = () =>
  state.form ?? {
    words: state.clues.map((clue) => clue.replace(":", " ")).join("\n"),
    answer: state.answer,
    share: "",
    sent: true,
  };

/** Grades are only ever asked for, and so shown, for just what the boxes hold. */
export function question() {
  const { words, answer, share, sent } = boxes();
  if (!sent || !words.trim()) return null;
  const guesses = state.form ? words : state.clues;
  const told = { guesses, answer: answer.trim() || null, share: share.trim() || null };
  // The star of a share text that is sent is for the solver to find.
  return ["review", { ...gameOnBoards(), ...(state.form && { mode: state.mode }), ...told }];
}

/** The game that was read from the boxes becomes the page's game. */
export function settle({ clues, answer, answers = [answer], won, mode }) {
  if (!state.form) return;
  const told = won || answers.includes(null) ? "" : answers.join(",");
  amend({ clues, answer: told, star: mode !== state.mode, form: state.form });
}

export function drawSide() {
  for (const id of BOXES) setValue(byId(id), boxes()[id]);
}

export const results = (review) =>
  review ? (review.boards ? boardsGrades : grades)(review) : introduction();

export const mends = () => null;

const introduction = () =>
  card(
    "How well did you play?",
    null,
    html("p", {}, "Give your guesses, and each is measured against the best that could be played."),
    glossary(),
    !boxes().words && html("a.button", step(EXAMPLE), "See an example"),
  );

for (const id of BOXES) {
  byId(id).addEventListener("input", ({ target }) =>
    edit({ form: { ...boxes(), [id]: target.value, sent: false }, star: false }),
  );
}

onSubmit(byId("review-form"), () => {
  // Until the boxes have been read, the address names no game. Back returns to the one before.
  if (boxes().sent) retry();
  else go({ clues: [], answer: "", form: { ...state.form, sent: true } });
  byId("review").querySelector(".results").focus({ preventScroll: true });
  byId("review").querySelector(".newest")?.scrollIntoView({ block: "nearest" });
});

byId("review-form").addEventListener("keydown", ({ key, ctrlKey, metaKey, currentTarget }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) currentTarget.requestSubmit();
});
