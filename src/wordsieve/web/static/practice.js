// The Practice view: the solver picks an answer and colours the guesses, and reviews the game.
//
// The address names only the puzzle, so a friend's link shows nothing of it. The guesses are kept
// apart from the state, by puzzle, since Back must not take one back. Past answers and the player's
// weights play no part, or the same link would be another puzzle for each player.

import { addressOf, isSeveral } from "./address.js";
import { capitals, letters } from "./alphabet.js";
import { parseClue, solvingClues, wordsOf } from "./clues.js";
import { actions, announce, button, byId, card, html, linkTo, onClick } from "./dom.js";
import { onSubmitInTurn, redrawn, setText, setValue } from "./dom.js";
import { grades } from "./grades.js";
import { smallBoards } from "./grid.js";
import { hintQuestion, hints, nextHint } from "./hints.js";
import { drawKeypad, typeAnywhere } from "./keyboard.js";
import { askUnweighted } from "./lists.js";
import { recall, remember } from "./memory.js";
import { say } from "./messages.js";
import { refusalOnly } from "./refusal.js";
import { aims, rules } from "./requests.js";
import { spareRows } from "./rows.js";
import { gameTitle } from "./settings.js";
import { share } from "./share.js";
import { amend, edit, go, state } from "./state.js";
import { plainRow, shownRow, spoken } from "./tiles.js";
import { outcome } from "./wording.js";

const MOST_PUZZLES = 30;
const SQUARES = { G: "🟩", Y: "🟨", B: "⬛" };
const input = byId("attempt");
const form = byId("attempt-form");

const puzzles = () => recall("puzzles") ?? [];

const isOfThisGame = ({ game }) => game === JSON.stringify(rules());

/** The present puzzle: the solver's last answer about it, and the `text` that is being typed. */
const puzzle = () =>
  puzzles().find((kept) => isOfThisGame(kept) && kept.seed === state.seed) ?? {
    game: JSON.stringify(rules()),
    seed: state.seed,
    clues: [],
    text: "",
  };

function keep(changed) {
  const others = puzzles().filter(
    ({ game, seed }) => game !== changed.game || seed !== changed.seed,
  );
  remember("puzzles", [changed, ...others].slice(0, MOST_PUZZLES));
}

const newSeed = () => `${Math.floor(Math.random() * 1e6)}`;

export function missing() {
  if (state.seed) return null;
  const last = puzzles().find(isOfThisGame);
  return { seed: last && !last.over ? last.seed : newSeed() };
}

export function sources() {
  const { clues, over, answers } = puzzle();
  const asked = { ...rules(), ...aims() };
  const common = { ask: askUnweighted, waiting: over ? "Grading each guess…" : "Searching…" };
  if (over) {
    const question = ["review", { ...asked, guesses: clues, answer: answers.join() }];
    const results = (review) => grades(review, { isOnBoard: false });
    return { help: { ...common, question, results } };
  }
  if (!state.hint) return { help: { results: introduction } };
  return { help: { ...common, question: hintQuestion({ ...asked, clues }), results: hints } };
}

const introduction = () =>
  card(
    "Stuck?",
    null,
    html(
      "div.stack",
      {},
      html("p", {}, "The first hint says only how many words are left. A review follows the game."),
      actions(button("button", "Give me a hint", nextHint(1))),
    ),
  );

export function draw(list) {
  const played = puzzle();
  const { clues, text, over } = played;
  setText(byId("practice-title"), `Puzzle ${state.seed}`);
  const isCounted = isSeveral(state) && !over && state.limit !== "none";
  setText(byId("attempts"), isCounted ? `Guess ${clues.length + 1} of ${state.limit}` : "");
  linkTo(byId("new-puzzle"), { href: addressOf({ ...state, seed: "" }) });
  redrawn(byId("puzzle"), played, () => board(played, list));
  if (over && form.contains(document.activeElement)) byId("outcome").focus();
  form.hidden = Boolean(over);
  setValue(input, text);
  drawKeypad(byId("attempt-keys"), input, list, { isShown: true, colours: keyColours(clues) });
  redrawn(byId("attempt-fault"), state.fault, () => say(state.fault));
  redrawn(byId("outcome"), over && played, () => over && ending(played));
}

function board({ clues, text, over }, { length }) {
  const next = !over && html("div.line.draft", {}, plainRow(length, text));
  if (isSeveral(state)) return [smallBoards({ ...state, clues }), next];
  const line = ([word, [pattern]]) => html("div.line", {}, shownRow(word, pattern, "large"));
  return [clues.map(parseClue).map(line), next, !over && spareRows(length, clues.length + 1)];
}

/** Each letter's best colour on the boards that are still open. */
function keyColours(clues) {
  const solving = solvingClues({ ...state, clues });
  const colours = {};
  for (const colour of "BYG") {
    for (const [word, patterns] of clues.map(parseClue)) {
      const open = patterns.filter((_, board) => solving[board] < 0);
      const shown = letters(word).filter((_, at) => open.some((pattern) => pattern[at] === colour));
      for (const letter of shown) colours[letter] = colour;
    }
  }
  return colours;
}

function ending(played) {
  const { clues, won, answers } = played;
  const were = answers.length > 1 ? "answers were" : "answer was";
  const reveal = !won && [`The ${were} `, html("b", {}, capitals(...answers)), "."];
  return [
    html("p", {}, `${outcome(clues.length, won)}. `, reveal),
    actions(
      button("button.primary", "Play another", startAnother),
      button("button", "Challenge a friend", () => share(shareText(played))),
    ),
  ];
}

function shareText({ clues, won }) {
  const score = `${won ? clues.length : "X"}${state.limit === "none" ? "" : `/${state.limit}`}`;
  const squares = (clue) => Array.from(parseClue(clue)[1][0], (colour) => SQUARES[colour]).join("");
  const title = `${gameTitle(state)}, practice puzzle ${state.seed}: ${score}`;
  return [title, ...(isSeveral(state) ? [] : clues.map(squares))].join("\n");
}

function startAnother() {
  go({ seed: newSeed() });
  keep(puzzle());
}

/** Whatever is typed while the solver colours a guess begins the next. */
async function play() {
  const [before, address] = [puzzle(), addressOf(state)];
  if (!before.text.trim()) return;
  const guesses = [...wordsOf(before.clues), before.text.trim()];
  const asked = { ...rules(), seed: Number(state.seed), guesses };
  const reply = await askUnweighted("practice", asked).catch(refusalOnly);
  if (addressOf(state) !== address) return;
  if (reply.said) return edit({ fault: reply.said });
  const { clues, over, won, answers } = reply;
  const { text } = puzzle();
  const rest = text.startsWith(before.text) ? text.slice(before.text.length) : text;
  keep({ ...before, clues, over, won, answers, text: rest });
  const [word, patterns] = parseClue(clues.at(-1));
  announce(patterns.map((pattern) => (pattern ? spoken(word, pattern) : "solved")).join(". "));
  amend({ hint: 0, fault: "", reveal: false, scroll: null });
  (over ? byId("outcome") : form).scrollIntoView({ block: "nearest" });
}

onSubmitInTurn(form, play);
typeAnywhere(input, ({ key, target }) => {
  if (key === "Enter" && !target.closest("a, button, input, summary")) form.requestSubmit();
});
input.addEventListener("input", () => {
  keep({ ...puzzle(), text: input.value });
  edit({ fault: "" });
});
onClick("new-puzzle", (event) => {
  event.preventDefault();
  startAnother();
});
