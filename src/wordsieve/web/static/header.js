// The tabs and the choice of game, and the lists that the page knows of.

import { current, go, link, onList } from "./address.js";
import { call } from "./api.js";
import { byId, html, refill } from "./dom.js";
import { counted } from "./wording.js";

const LIMITS = ["3", "4", "5", "6", "7", "8", "9", "10", "none"];
const MODES = {
  hard: " Hard: greens stay in place, and revealed letters are used.",
  ultra: " Ultra: every guess fits every clue.",
};
const tabs = document.querySelectorAll("nav a");
const lists = new Map();

export const remember = (list) => lists.set(list.id, list);

export async function findList(id, signal) {
  if (!lists.has("nyt")) (await call("lists", null, signal)).lists.forEach(remember);
  if (!lists.has(id)) remember(await call(`lists/${encodeURIComponent(id)}`, null, signal));
  return lists.get(id);
}

export function drawHeader() {
  const state = current();
  for (const tab of tabs) {
    tab.href = link({ view: tab.dataset.view });
    tab.ariaCurrent = tab.dataset.view === state.view ? "page" : null;
    if (tab.ariaCurrent) document.title = `${tab.textContent} · wordsieve`;
  }
  offer("list", [...lists.keys()], state.list, (id) => lists.get(id)?.name ?? "Choose a list");
  offer("limit", LIMITS, state.limit, (limit) => (limit === "none" ? "None" : limit));
  byId("mode").value = state.mode;
  const list = lists.get(state.list);
  byId("about").textContent = list
    ? `${list.description}: ${counted(list.answers, "answer")}, ` +
      `${counted(list.guesses, "legal guess", "legal guesses")}.${MODES[state.mode] ?? ""}`
    : "";
}

function offer(id, values, chosen, name) {
  const options = [...new Set([...values, chosen])];
  refill(
    byId(id),
    options.map((value) => html("option", { value }, name(value))),
  );
  byId(id).value = chosen;
}

byId("list").addEventListener("change", ({ target }) => go(onList(target.value)));
for (const id of ["mode", "limit"]) {
  byId(id).addEventListener("change", ({ target }) => go({ [id]: target.value, path: [] }));
}
