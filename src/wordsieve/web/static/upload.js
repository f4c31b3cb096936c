// The dialog for a player's files: a word list, or weights for the present one.

import { confirmed } from "./confirm.js";
import { button, byId, onClick, onSubmit, refill, setText } from "./dom.js";
import { base64, checkSize } from "./files.js";
import { retry } from "./inquiry.js";
import { addList, forgetWeights, lists, setWeights, weights } from "./lists.js";
import { optionLabel, say } from "./messages.js";
import { refusalOnly } from "./refusal.js";
import { gameChanges } from "./settings.js";
import { choose, redraw, state } from "./state.js";

const PARTS = {
  own: ["Use your own list", "Use this list"],
  weights: ["Weights", "Use these weights"],
};
const dialog = byId("upload");
const form = byId("upload-form");

/** Each has its name in the API. `form.elements.length` would be their number, not one of them. */
const control = (field) => form.elements.namedItem(field);

const heldWeights = () => weights.get(state.list)?.files.weights;

let sending;

/** Show one of the dialog's PARTS. */
function prepare(part) {
  form.reset();
  byId("reading").open = false;
  for (const fields of form.querySelectorAll("fieldset")) {
    fields.hidden = fields.disabled = fields.dataset.part !== part;
  }
  [byId("upload-title").textContent, byId("upload-send").textContent] = PARTS[part];
  byId("held-weights").hidden = !heldWeights();
  setText(byId("held-weights-name"), heldWeights() ?? "");
  showFault();
}

export function openUpload(part) {
  prepare(part);
  dialog.showModal();
}

/** Of two files the smaller is probably the answers, which is for the player to confirm. */
export function takeLists(files) {
  const isWeights = dialog.open && control("weights").matches(":enabled");
  const fields = isWeights ? ["weights"] : ["answers", "guesses"];
  prepare(isWeights ? "weights" : "own");
  for (const [at, file] of files.toSorted((a, b) => a.size - b.size).entries()) {
    const transfer = new DataTransfer();
    transfer.items.add(file);
    if (fields[at]) control(fields[at]).files = transfer.files;
  }
  if (!dialog.open) dialog.showModal();
  if (files.length === 1) send();
}

/** The request that the form makes, and the names of its files. */
async function gather() {
  const [upload, files] = [{}, {}];
  const given = [...new FormData(form)].filter(([, value]) => value.name ?? value.trim());
  checkSize(...given.map(([, value]) => value).filter((value) => value instanceof File));
  for (const [field, value] of given) {
    const { type, valueAsNumber } = control(field);
    if (type === "file") [files[field], upload[field]] = [value.name, await base64(value)];
    else upload[field] = { checkbox: true, number: valueAsNumber }[type] ?? value.trim();
  }
  return [upload, files];
}

async function useList(upload, files, signal) {
  const { id } = await addList({ ...upload, name: files.answers }, files, signal);
  dialog.close();
  // The file that a friend's link lacked leaves its game as it is.
  const isAwaited = id === state.list || !lists.has(state.list);
  const { clues, answer, opener, path, seed } = state;
  choose(isAwaited ? { list: id, clues, answer, opener, path, seed } : gameChanges(id));
  retry();
}

async function useWeights(upload, files, signal) {
  const question = `Replace the weights from ${heldWeights()}?`;
  if (heldWeights() && !(await confirmed(question, "Replace them"))) return;
  await setWeights(state.list, upload, files, signal);
  dialog.close();
  redraw();
}

async function send() {
  sending?.abort();
  const { signal } = (sending = new AbortController());
  showFault();
  form.ariaBusy = "true";
  try {
    const [upload, files] = await gather();
    await (files.answers ? useList : useWeights)(upload, files, signal);
  } catch (error) {
    if (!signal.aborted) showFault(refusalOnly(error));
  } finally {
    form.ariaBusy = "false";
  }
}

/** Say why the files were refused. Each value that the refusal offers for a field is a button. */
function showFault({ said, options = [] } = {}) {
  const named = options.filter(({ field }) => control(field)?.matches("#reading :enabled"));
  const offer = ({ field, value }) =>
    button("button", optionLabel({ option: field, value }), () => {
      control(field)[control(field).type === "checkbox" ? "checked" : "value"] = value;
      send();
    });
  const offers = named.filter(({ value }) => value !== null);
  refill(byId("upload-fault"), say(said, form));
  refill(byId("upload-offers"), offers.map(offer));
  byId("reading").open ||= named.length > offers.length;
}

for (const field of form.querySelectorAll("#reading input")) field.dataset.option = field.name;
onSubmit(form, send);
onClick("upload-cancel", () => dialog.close());
dialog.addEventListener("close", () => dialog.open || sending?.abort());
onClick("no-weights", async () => {
  if (!(await confirmed(`Forget the weights from ${heldWeights()}?`, "Forget them"))) return;
  forgetWeights(state.list);
  dialog.close();
  redraw();
});
