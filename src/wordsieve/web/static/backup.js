// All of a player's data as one file, to keep, or to take to another browser.

import { parseSettings } from "./address.js";
import { byId, onClick, refill } from "./dom.js";
import { badFile, onFile, saveFile } from "./files.js";
import { addList, lists, setWeights, weights } from "./lists.js";
import { recall } from "./memory.js";
import { say } from "./messages.js";
import { addPast, pastAnswers } from "./past.js";
import { refusalOnly } from "./refusal.js";
import { choose, redraw } from "./state.js";
import { counted } from "./wording.js";

const FORMAT = "wordsieve page data 1";

function save() {
  const own = [...lists.values()].filter(({ upload }) => upload);
  const data = {
    format: FORMAT,
    settings: recall("chosen") ?? "",
    past: pastAnswers(),
    lists: own.map(({ id, upload, files }) => ({ id, upload, files })),
    weights: [...weights].map(([id, { upload, files }]) => ({ id, upload, files })),
  };
  saveFile("wordsieve-data.json", JSON.stringify(data));
}

async function read(file) {
  const data = await new Response(file).json().catch(() => null);
  const isText = (value) => typeof value === "string";
  const isUpload = (kept) => isText(kept?.id) && kept.upload && kept.files;
  const isAll = (values, test) => Array.isArray(values) && values.every(test);
  const isWhole =
    data?.format === FORMAT &&
    isText(data.settings) &&
    isAll(data.past, isText) &&
    isAll(data.lists, isUpload) &&
    isAll(data.weights, isUpload);
  if (isWhole) return data;
  throw badFile(`${file.name} is not a file that “Save my data” made; choose one that is`);
}

/** It adds to what this browser has, and replaces nothing. Gives what was new. */
async function merge(data) {
  const added = [counted(addPast(data.past).length, "past answer")];
  const newLists = data.lists.filter(({ id }) => !lists.get(id)?.upload);
  const ids = new Map();
  for (const { id, upload, files } of newLists) ids.set(id, (await addList(upload, files)).id);
  const newWeights = data.weights.filter(({ id }) => !weights.has(id));
  for (const { id, upload, files } of newWeights)
    await setWeights(ids.get(id) ?? id, upload, files);
  if (!recall("chosen")) choose(parseSettings(data.settings));
  added.push(
    counted(newLists.length, "list"),
    counted(newWeights.length, "file of weights", "files of weights"),
  );
  return `Added ${added.join(", ")}`;
}

async function load(file) {
  const news = await read(file)
    .then(merge)
    .catch((error) => refusalOnly(error).said);
  refill(byId("data-news"), say(news));
  redraw();
}

onClick("save-data", save);
onFile(byId("data-file"), [byId("load-data")], load);
