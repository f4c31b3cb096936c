// The tabs, and the choice of game and of what is best in it.

import { choicesFor, isSeveral, usualSettings } from "./address.js";
import { upper } from "./alphabet.js";
import { confirmed } from "./confirm.js";
import { byId, html, linkTo, onClick, redrawn, setText } from "./dom.js";
import { facts } from "./facts.js";
import { forgetList, lists, weights } from "./lists.js";
import { isKept } from "./memory.js";
import { pastAnswers } from "./past.js";
import { choose, edit, state, step } from "./state.js";
import { openUpload } from "./upload.js";
import { counted, number } from "./wording.js";

const MODES = {
  hard: "Hard: greens stay in place, and revealed letters are used.",
  ultra: "Ultra: every guess fits every clue.",
};

/** The settings that are under Options. */
const TUCKED_AWAY = ["limit", "first", "objective", "familiar"];

export function drawSettings(list) {
  const choices = choicesFor(state);
  for (const tab of document.querySelectorAll("nav a")) {
    linkTo(tab, step({ view: tab.dataset.view }));
    tab.hidden = !choices.view.includes(tab.dataset.view);
    tab.ariaCurrent = tab.dataset.view === state.view ? "page" : null;
    if (tab.ariaCurrent) document.title = `${tab.textContent} · wordsieve`;
  }
  document.body.classList.toggle("several", isSeveral(state));
  drawGames();
  drawMenu("boards", choices.boards, String);
  drawMenu("limit", choices.limit, (limit) => (limit === "none" ? "None" : limit));
  const firsts = new Set(["", ...(list?.tiles ?? []), state.first]);
  drawMenu("first", [...firsts], (tile) => upper(tile) || "Any");
  for (const name of ["mode", "objective"]) {
    for (const option of byId(name).options) {
      option.hidden = option.disabled = !choices[name].includes(option.value);
    }
    byId(name).value = state[name];
  }
  byId("familiar").checked = state.familiar === "yes";
  byId("familiar-field").hidden = Boolean(list?.all_familiar);
  setText(byId("about"), list ? about(list) : "");
  drawOwnData(list);

  const usual = usualSettings(state.boards);
  const isUnusual = TUCKED_AWAY.some((name) => state[name] !== usual[name]);
  byId("show-options").classList.toggle("unusual", isUnusual);
  byId("show-options").ariaExpanded = state.showOptions;
  byId("options").hidden = !state.showOptions;
}

function drawOwnData(list) {
  const held = pastAnswers().length;
  setText(byId("open-past"), held ? `Past answers (${number(held)})` : "Past answers");
  setText(byId("weigh"), weights.has(state.list) ? "Weights (in use)" : "Weights");
  byId("open-past").disabled = byId("weigh").disabled = !list;
  byId("forget").hidden = !list?.upload;
  byId("unkept").hidden = isKept();
}

const about = ({ description, answers, guesses }) =>
  `${description}: ${counted(answers, "answer")}, ` +
  `${counted(guesses, "legal guess", "legal guesses")}. ${MODES[state.mode] ?? ""}`;

/** A menu is built only when its choices change, since that would close it. */
function drawMenu(name, values, titleOf) {
  const option = (value) => html("option", { value }, titleOf(value));
  redrawn(byId(name), values, () => values.map(option));
  byId(name).value = state[name];
}

/** A game is a list on some number of boards. In the menu its value is the two together. */
const valueOf = ({ list, boards }) => (`${boards}` === "1" ? list : `${list} ${boards}`);

function drawGames() {
  const named = facts.games.map((game) => [valueOf(game), game.name]);
  const others = [...lists.values()].filter(({ id }) => !named.some(([value]) => value === id));
  const entries = (isOwn) =>
    others.filter((list) => isOwn === !isBundled(list)).map((list) => [list.id, listTitle(list)]);
  const groups = { Games: named, "Your lists": entries(true), "Other lists": entries(false) };
  const isOffered = Object.values(groups).some((group) => new Map(group).has(valueOf(state)));
  if (!isOffered) groups.Games = [...named, [valueOf(state), gameTitle(state)]];
  const option = ([value, title]) => html("option", { value }, title);
  const group = ([label, games]) =>
    games.length > 0 && html("optgroup", { label }, games.map(option));
  redrawn(byId("game"), groups, () => Object.entries(groups).map(group));
  byId("game").value = valueOf(state);
}

const isBundled = (list) => facts.lists.includes(list);

/** What a player calls the game that these settings choose. */
export function gameTitle({ list, boards }) {
  const named = facts.games.find((game) => valueOf(game) === valueOf({ list, boards }));
  if (named) return named.name;
  if (boards !== "1") return `${gameTitle({ list, boards: "1" })}, on ${boards} boards`;
  return lists.has(list) ? listTitle(lists.get(list)) : "…";
}

/** A list's name, and what tells it from any others of that name. */
function listTitle(list) {
  if (isBundled(list)) return list.description;
  const namesakes = [...lists.values()].filter((other) => other.name === list.name);
  if (namesakes.length === 1) return list.name;
  return `${list.name} (${namesakes.indexOf(list) + 1}: ${counted(list.answers, "word")})`;
}

/** The changes that go to a game. Whatever cannot go with its boards returns to its default. */
export function gameChanges(list, boards = "1") {
  if (boards === state.boards) return { list };
  const [usual, choices] = [usualSettings(boards), choicesFor({ ...state, boards })];
  const kept = (name) => (choices[name].includes(state[name]) ? state[name] : usual[name]);
  return {
    list,
    boards,
    limit: usual.limit,
    mode: kept("mode"),
    objective: kept("objective"),
    // What was pasted into Review may be why the boards are changed.
    form: state.form?.isRead === false ? { ...state.form, isSent: false } : null,
  };
}

function boardsChanges(boards) {
  const isUsual = state.list === usualSettings(state.boards).list;
  return gameChanges(isUsual ? usualSettings(boards).list : state.list, boards);
}

/** For each option of the API that the page has, the changes that give it a value. */
const CHANGES = {
  boards: (value) => boardsChanges(`${value}`),
  // A mode chosen by hand outranks a share text's, so the text is put away.
  mode: (mode) => ({ mode, ...(state.form?.isRead && { form: null }) }),
  max_guesses: (limit) => ({ limit: `${limit}` }),
  first_letter: (first) => ({ first }),
  objective: (objective) => ({ objective }),
  familiar: (isOn) => ({ familiar: isOn ? "yes" : "no" }),
};

export const settingFor = (option, value) => CHANGES[option]?.(value);

for (const option in CHANGES) {
  const control = document.querySelector(`[data-option=${option}]`);
  const value = () => (control.type === "checkbox" ? control.checked : control.value);
  control.addEventListener("change", () => choose(settingFor(option, value())));
}

byId("game").addEventListener("change", ({ target }) =>
  choose(gameChanges(...target.value.split(" "))),
);

onClick("show-options", () => edit({ showOptions: !state.showOptions }));
onClick("own", () => openUpload("own"));
onClick("weigh", () => openUpload("weights"));
onClick("forget", async () => {
  const { id, name } = lists.get(state.list);
  if (!(await confirmed(`Forget ${name}? You will need its file to use it again.`, "Forget it"))) {
    return;
  }
  byId("game").focus();
  forgetList(id);
  choose(gameChanges(usualSettings().list));
});
