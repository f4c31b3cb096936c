// Saving the tree that Explore shows, and the command that checks the file.

import { usualSettings } from "./address.js";
import { byId, redrawn, setText } from "./dom.js";
import { saveFile } from "./files.js";
import { ask, lists } from "./lists.js";
import { say } from "./messages.js";
import { refusalOnly } from "./refusal.js";
import { aims } from "./requests.js";
import { edit, state } from "./state.js";

const ENDINGS = { json: "json", flat: "flat.json", binary: "tree", dot: "dot" };
const HEADLESS = ["paths", "selby"]; // These do not name their game.

/** The file's name: its list, and each setting that makes it differ from another tree of that. */
function fileName(list) {
  const { mode, limit, first, objective, opener, opening, format } = state;
  const usual = usualSettings();
  const parts = [
    list.name.replace(/\.\w+\b/, ""),
    mode,
    limit !== usual.limit && `limit ${limit}`,
    first && `first ${first}`,
    objective !== usual.objective && objective,
    aims().familiar && "familiar",
    (opening ?? opener).trim().toLowerCase() || "best",
  ];
  const words = parts
    .filter(Boolean)
    .join(" ")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return `${words.join("-")}.${ENDINGS[format] ?? `${format}.txt`}`;
}

const quoted = (text) => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** The command line's options for a list: its name, or its files and how they were read. */
function listFlags({ upload, files, id, name }) {
  if (!upload) return id === name ? ["--list", id] : ["--answers", name];
  const { name: _, ...options } = { ...upload, ...files };
  const flag = ([field, value]) => [`--${field.replace("_", "-")}`, value !== true && `${value}`];
  return Object.entries(options).flatMap(flag).filter(Boolean);
}

function command(list) {
  const rules = ["--mode", state.mode, "--max-guesses", state.limit];
  if (state.first) rules.push("--first-letter", state.first);
  const flags = HEADLESS.includes(state.format) ? [...listFlags(list), ...rules] : [];
  return ["wordsieve", "verify", fileName(list), ...flags].map(quoted).join(" ");
}

export function drawDownload(list) {
  byId("format").value = state.format;
  byId("check").hidden = state.format === "dot";
  setText(byId("command"), command(list));
  redrawn(byId("download-fault"), state.downloadFault, () => say(state.downloadFault));
}

export async function download(tree) {
  const name = fileName(lists.get(tree.list));
  edit({ downloadFault: "" });
  try {
    saveFile(name, await ask("tree", { ...tree, format: state.format }));
  } catch (error) {
    edit({ downloadFault: refusalOnly(error).said });
  }
}

byId("format").addEventListener("change", ({ target }) => edit({ format: target.value }));
