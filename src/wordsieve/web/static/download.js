// Saving the tree that Explore shows, and the command that checks the file.

import { byId, html, setText } from "./dom.js";
import { ask, baseOf, lists } from "./lists.js";
import { edit, game, state } from "./state.js";
import { sentence } from "./wording.js";

const ENDINGS = { json: "json", flat: "flat.json", binary: "tree", dot: "dot" };
const HEADLESS = ["paths", "selby"]; // These do not name their game.

/** The file's name: its list, and each setting that makes it differ from another tree of that. */
function fileName(list) {
  const { limit, objective, familiar, opener, opening, format } = state;
  const parts = [
    list.name.replace(/\.\w+\b/, ""),
    game().mode,
    limit !== "6" && `limit ${limit}`,
    objective !== "total" && objective,
    familiar === "yes" && "familiar",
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
function listFlags(list) {
  const { upload, files, id, name } = baseOf(list);
  if (!upload) return id === name ? ["--list", id] : ["--answers", name];
  const { name: _, ...options } = { ...upload, ...files };
  const flag = ([field, value]) => [`--${field.replace("_", "-")}`, value !== true && `${value}`];
  return Object.entries(options).flatMap(flag).filter(Boolean);
}

function command(list) {
  const rules = ["--mode", game().mode, "--max-guesses", state.limit];
  const flags = HEADLESS.includes(state.format) ? [...listFlags(list), ...rules] : [];
  return ["wordsieve", "verify", fileName(list), ...flags].map(quoted).join(" ");
}

export function drawDownload(list) {
  byId("format").value = state.format;
  byId("check").hidden = state.format === "dot";
  setText(byId("command"), command(list));
  setText(byId("download-fault"), sentence(state.downloadFault));
}

export async function download(tree) {
  const name = fileName(lists.get(tree.list));
  edit({ downloadFault: "" });
  try {
    const href = URL.createObjectURL(await ask("tree", { ...tree, format: state.format }));
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    edit({ downloadFault: error.message });
  }
}

byId("format").addEventListener("change", ({ target }) => edit({ format: target.value }));
