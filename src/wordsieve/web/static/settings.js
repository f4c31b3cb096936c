// The tabs, and the choice of game and of what is best in it.

import { SETTINGS, choicesFor, hasView, usualLimit } from "./address.js";
import { byId, html, linkTo, refill } from "./dom.js";
import { baseOf, forgetList, lists } from "./lists.js";
import { NEW_GAME, choose, edit, modeOf, state, step } from "./state.js";
import { changeToList, openUpload } from "./upload.js";
import { counted } from "./wording.js";

const MODES = {
  hard: "Hard: greens stay in place, and revealed letters are used.",
  ultra: "Ultra: every guess fits every clue.",
};

const offered = {};

export function drawSettings(list) {
  for (const tab of document.querySelectorAll("nav a")) {
    linkTo(tab, step({ view: tab.dataset.view }));
    tab.hidden = !hasView(state, tab.dataset.view);
    tab.ariaCurrent = tab.dataset.view === state.view ? "page" : null;
    if (tab.ariaCurrent) document.title = `${tab.textContent} · wordsieve`;
  }
  drawMenus();
  document.body.classList.toggle("several", state.boards !== "1");
  byId("mode").value = modeOf(state);
  for (const name of ["list", "boards", "limit", "objective"]) byId(name).value = state[name];
  byId("familiar").checked = state.familiar === "yes";
  byId("about").textContent = list ? about(list) : "";
  byId("forget").hidden = !list?.upload;
  byId("weigh").disabled = !list;

  const unusual = ["objective", "familiar"].some((name) => state[name] !== SETTINGS[name]);
  byId("show-options").classList.toggle("unusual", unusual);
  byId("show-options").ariaExpanded = state.showOptions;
  byId("options").hidden = !state.showOptions;
}

const about = ({ description, answers, guesses }) =>
  `${description}: ${counted(answers, "answer")}, ` +
  `${counted(guesses, "legal guess", "legal guesses")}. ${MODES[modeOf(state)] ?? ""}`;

function drawMenus() {
  const ids = [...new Set([...lists.keys(), state.list])];
  drawMenu("list", ids, (id) => (lists.has(id) ? title(lists.get(id)) : "…"));
  const { boards, limit } = choicesFor(state);
  drawMenu("boards", boards, String);
  drawMenu("limit", limit, (value) => (value === "none" ? "None" : value));
  byId("boards").disabled = boards.length === 1;
}

/** A menu is built only when its choices change, since that would close it. */
function drawMenu(id, values, titleOf) {
  const choices = `${values} ${values.map(titleOf)}`;
  if (offered[id] === choices) return;
  offered[id] = choices;
  refill(
    byId(id),
    values.map((value) => html("option", { value }, titleOf(value))),
  );
}

/** A list's name, and what tells it from any others of that name. */
function title(list) {
  const namesakes = [...lists.values()].filter((other) => other.name === list.name);
  if (namesakes.length === 1) return list.name;
  return `${list.name} (${namesakes.indexOf(list) + 1}: ${counted(list.answers, "word")})`;
}

function onChoice(id, changes) {
  byId(id).addEventListener("change", ({ target }) => choose(changes(target)));
}

onChoice("boards", ({ value: boards }) => ({
  ...NEW_GAME,
  form: state.form && { ...state.form, sent: false }, // What was pasted may be why it is changed.
  boards,
  limit: usualLimit({ boards }),
  mode: "normal",
}));
onChoice("list", ({ value }) => changeToList(lists.get(value)));
// A mode chosen by hand outranks a share text's star, so a text that has one is put away.
onChoice("mode", ({ value }) => ({ mode: value, ...(state.star && { star: false, form: null }) }));
onChoice("limit", ({ value }) => ({ limit: value }));
onChoice("objective", ({ value }) => ({ objective: value }));
onChoice("familiar", ({ checked }) => ({ familiar: checked ? "yes" : "no" }));

byId("show-options").addEventListener("click", () => edit({ showOptions: !state.showOptions }));
byId("own").addEventListener("click", () => openUpload("own"));
byId("weigh").addEventListener("click", () => openUpload("weights"));
byId("forget").addEventListener("click", () => {
  const list = lists.get(state.list);
  const changes = changeToList(list.upload.list ? baseOf(list) : lists.get(SETTINGS.list));
  forgetList(list.id);
  byId("list").focus();
  choose(changes);
});
