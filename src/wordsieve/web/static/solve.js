// The Solve view: the board, and beside it the advice, the hints, or the end of the game.

import { advice } from "./advice.js";
import { capitals } from "./alphabet.js";
import { drawBoard } from "./board.js";
import { answersFound, firstUncoloured, isOver, isWon, parseClue, wordsOf } from "./clues.js";
import { actions, announce, button, byId, card, html, redrawn } from "./dom.js";
import { cluesBefore, setSureAnswers } from "./draft.js";
import { HINT_LEVELS, hintQuestion, hints } from "./hints.js";
import { recall, remember } from "./memory.js";
import { notes } from "./messages.js";
import { pastOffer } from "./past-dialog.js";
import { game } from "./requests.js";
import { discardGame, savedGames } from "./saved-games.js";
import { gameTitle } from "./settings.js";
import { NEW_GAME, amend, edit, redraw, resuming, state, step } from "./state.js";
import { shownRow } from "./tiles.js";
import { counted, outcome } from "./wording.js";

const MOST_CORRECTIONS = 6;

export const isHidingSpoilers = () => Boolean(recall("no-spoilers"));

export function sources() {
  const played = { ...state, clues: cluesBefore() };
  const { clues } = played;
  const gap = firstUncoloured(played);
  if (gap) return { advice: { data: [clues], results: () => coloursNeeded(gap) } };
  const asked = { ...game(), clues };
  const isHinting = isHidingSpoilers() && state.hint <= HINT_LEVELS && !isWon(played);
  const results = (result) => [
    notes(result.notes),
    spellingOffers(result.spellings),
    isOver(played) && ending(played),
    !isWon(played) && (isHinting ? hints(result, { canShowAll: true }) : advice(result)),
  ];
  const question = isHinting ? hintQuestion(asked) : ["suggest", asked];
  return { advice: { question, waiting: "Searching…", results, mends, settle } };
}

function settle({ clues, boards, remaining }) {
  const sure = boards && remaining?.map((words) => (words.length === 1 ? words[0] : null));
  setSureAnswers(clues, sure || []);
  // The board takes the list's own spelling of its clues.
  if (!state.turn && `${clues}` !== `${state.clues}`) amend({ clues, answer: state.answer });
}

export function draw(list) {
  drawBoard(list);
  byId("no-spoilers").checked = isHidingSpoilers();
  const others = savedGames().filter(({ id }) => id !== state.id);
  byId("unfinished").hidden = others.length === 0;
  redrawn(byId("unfinished-games"), others, () => others.map(unfinishedGame));
}

function unfinishedGame(saved) {
  const words = [...wordsOf(saved.clues), saved.draft.text].filter(Boolean);
  const link = step({ ...resuming(saved), view: saved.form ? "review" : "solve" });
  const name = words.length > 0 ? capitals(...words) : "a review";
  return html(
    "li",
    {},
    html("a", link, `${gameTitle(saved)}: `, name),
    button("button.link", "Discard", () => redraw(discardGame(saved))),
  );
}

function ending(played) {
  const isSolved = isWon(played);
  const title = outcome(played.clues.length, isSolved);
  announce(title);
  const review = html("a.button.primary", step({ view: "review" }), "See how well you played");
  return card(
    title,
    null,
    html("div.actions.newest", {}, review, html("a.button", step(NEW_GAME), "New game")),
    pastOffer(answersFound(played)[0]),
  );
}

function coloursNeeded({ index, board }) {
  const word = wordsOf(state.clues)[index];
  const line = [`Board ${board + 1} has no colours for `, capitals(word), " yet."];
  return html(
    "div.problem.newest",
    {},
    html("p", { role: "alert" }, line),
    html("a.button.primary", step({ turn: `${index + 1}` }), "Colour ", capitals(word)),
  );
}

/** For a word that is on the list but for its accents, a link that gives it them. */
function spellingOffers(spellings = []) {
  const offer = ({ index, clue }) =>
    html(
      "a.button",
      step({ clues: state.clues.with(index, clue) }),
      `Change guess ${index + 1} to `,
      capitals(parseClue(clue)[0]),
    );
  return spellings.length > 0 && actions(spellings.map(offer));
}

function mends({ kind, corrections, spellings }) {
  const { clues } = state;
  const fix = ({ index, tile, clue, count, widened, board }) => {
    const [word, patterns] = parseClue(clue);
    const fitting = counted(count, widened ? "unlisted word" : "word");
    return html(
      "li",
      {},
      html(
        "a.group",
        step({ clues: clues.with(index, clue) }),
        shownRow(word, patterns[(board ?? 1) - 1], "small", tile),
        html("span.size", {}, board ? `Board ${board}: ${fitting}` : fitting),
      ),
    );
  };
  const doubt = kind === "IllegalGuess" ? "If your game took that guess, is" : "Is";
  const undo = step({ clues: clues.slice(0, -1) });
  return [
    spellingOffers(spellings),
    corrections.length > 0 && [
      html("h2", {}, `${doubt} one tile the wrong colour?`),
      html("ul.groups.corrections", {}, corrections.slice(0, MOST_CORRECTIONS).map(fix)),
    ],
    clues.length > 0 && html("a.button", undo, "Remove the last guess"),
  ];
}

byId("no-spoilers").addEventListener("change", ({ target }) => {
  remember("no-spoilers", target.checked || null);
  announce("");
  edit({ hint: 0 });
});
