// The Review view: the form that takes a game. `grades.js` shows what is made of it.
//
// Once a box has been typed in, the state's `form` has the three boxes' texts, whether they `isSent`,
// whether the solver `isRead` them as a game, and the boxes that are `left` from the last such game.

import { isSeveral, pick, usualSettings } from "./address.js";
import { isWholeWord, letters } from "./alphabet.js";
import { answersFound, isOver, wordsOf } from "./clues.js";
import { actions, button, byId, card, html, linkTo, onSubmit, setValue } from "./dom.js";
import { glossary, grades } from "./grades.js";
import { HINT_LEVELS, nextHint } from "./hints.js";
import { retry } from "./inquiry.js";
import { game, rules } from "./requests.js";
import { newId } from "./saved-games.js";
import { isHidingSpoilers } from "./solve.js";
import { NEW_GAME, amend, edit, go, state, step } from "./state.js";

const BOXES = ["words", "answer", "share"];
const SET_BY_A_SHARE_TEXT = ["mode", "limit", "first"];
const EXAMPLE = {
  ...NEW_GAME,
  ...usualSettings(),
  clues: ["slate:BBGYG", "irate:BGGYG", "trade:GGGBG", "trace:GGGGG"],
};

/** The game on the board, as it would be typed. */
const boardForm = () => ({
  words: state.clues.map((clue) => clue.replace(":", " ")).join("\n"),
  answer: state.answer,
  share: "",
  isSent: true,
  isRead: true,
  left: ["answer"],
});

const form = () => state.form ?? boardForm();

/** The player's own settings, where a share text has overruled them. */
const ownSettings = () => ({ ...pick(state, SET_BY_A_SHARE_TEXT), ...state.overruled });

/** Grades are only ever asked for, and so shown, for just what the boxes hold. */
function question() {
  const { words, answer, share, isSent } = form();
  if (!isSent || !(words + share).trim()) return null;
  const { mode, max_guesses, first_letter, ...rest } = game(ownAnswers());
  // Only a share text's star makes its game a hard one.
  const settings = share.trim() ? { ...ownSettings(), mode: "normal" } : {};
  const told = {
    ...(words.trim() && { guesses: state.form ? words : state.clues }),
    answer: answer.trim() || null,
    share: share.trim() || null,
  };
  return ["review", { ...rest, ...rules({ ...state, ...settings }), ...told }];
}

const wordsIn = (text) =>
  letters(text.replace(/\s/g, " "))
    .join("")
    .split(/[ ,;:.<>!|]+/)
    .filter(isWholeWord);

/** The game's own answer may be a past one by now, but it was not when the game was played. */
function ownAnswers() {
  const { words, answer, share } = form();
  if (answer.trim()) return wordsIn(answer);
  if (!state.form) return answersFound(state);
  const guesses = wordsIn(words.trim() || share).filter((word) => !/^[gyb]+$/.test(word));
  return isSeveral(state) ? guesses : guesses.slice(-1);
}

export function sources() {
  const isUnfinished = !state.form && state.clues.length > 0 && !state.answer && !isOver(state);
  if (isUnfinished && isHidingSpoilers() && state.hint <= HINT_LEVELS) {
    return { grades: { data: "spoilers", results: spoilerWarning } };
  }
  const results = (review) => (review ? grades(review, { isOnBoard: true }) : introduction());
  const waiting = "Grading each guess…";
  return { grades: { question: question(), waiting, results, mends, settle } };
}

/** The game that was read from the boxes becomes the page's game. */
function settle(review) {
  if (!state.form) return;
  const { clues, answer, answers = [answer], won, mode, max_guesses, first_letter } = review;
  const settings = { mode, limit: `${max_guesses ?? "none"}`, first: first_letter ?? "" };
  const overruling = state.form.share.trim() && { ...settings, overruled: ownSettings() };
  amend({
    clues,
    answer: won || answers.includes(null) ? "" : answers.join(","),
    form: { ...state.form, isRead: true, left: BOXES },
    ...overruling,
  });
}

export function draw() {
  for (const id of BOXES) setValue(byId(id), form()[id]);
  linkTo(byId("clear-review"), step(NEW_GAME));
}

function mends() {
  const { words, share } = form();
  const alone = () => go({ form: { ...form(), words: "", answer: "" } });
  return words.trim() && share.trim() && button("button", "Use only the share text", alone);
}

const spoilerWarning = () =>
  card(
    "Your game is not over",
    null,
    html(
      "div.stack",
      {},
      html("p", {}, "A review names the words that are left, and you have asked for no spoilers."),
      actions(button("button", "Review it anyway", nextHint(HINT_LEVELS + 1))),
    ),
  );

const introduction = () =>
  card(
    "How well did you play?",
    null,
    html("p", {}, "Give your guesses, and each is measured against the best that could be played."),
    glossary(),
    html("a.button", step({ ...EXAMPLE, id: newId() }), "See an example"),
  );

/**
 * The boxes that typing `text` into box `id` empties, because it starts another game. More guesses
 * after the last go on with the same game, and so does a first share text for it.
 */
function outdatedBy(id, text) {
  const before = form();
  if (id === "words") return text.startsWith(before.words.trimEnd()) ? [] : ["answer", "share"];
  if (id !== "share" || !text.trim()) return [];
  return before.share.trim() && before.left.includes("share") ? ["words", "answer"] : ["answer"];
}

for (const id of BOXES) {
  byId(id).addEventListener("input", ({ target: { value } }) => {
    const outdated = outdatedBy(id, value).filter((box) => form().left.includes(box));
    const left = form().left.filter((box) => box !== id && !outdated.includes(box));
    const emptied = Object.fromEntries(outdated.map((box) => [box, ""]));
    edit({ form: { ...form(), ...emptied, [id]: value, left, isSent: false, isRead: false } });
  });
}

/** Until the boxes have been read, the address names no game. Back returns to the one before. */
function send() {
  const sent = { ...form(), isSent: true };
  const typed = letters(sent.words).join("");
  const goesOn = wordsOf(state.clues).every((word) => typed.includes(word));
  if (!goesOn) edit({ form: null }); // The game on the board stays saved, beside the new one.
  go({ ...NEW_GAME, form: sent, ...(!goesOn && { id: newId() }) });
}

onSubmit(byId("review-form"), () => {
  if (form().isSent) retry();
  else send();
  byId("grades").focus({ preventScroll: true });
  byId("grades").querySelector(".newest")?.scrollIntoView({ block: "nearest" });
});

byId("review-form").addEventListener("keydown", ({ key, ctrlKey, metaKey, currentTarget }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) currentTarget.requestSubmit();
});
