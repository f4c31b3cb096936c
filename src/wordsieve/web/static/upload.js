// The dialog for a player's files: a word list, or past answers and weights for the present one.

import { byId, html, onSubmit, refill } from "./dom.js";
import { retry } from "./inquiry.js";
import { addList, baseOf, forgetWeights, lists } from "./lists.js";
import { NEW_GAME, choose, state } from "./state.js";
import { sentence } from "./wording.js";

const MOST_BYTES = 3_000_000; // As Base64, this fits the server's 4 MiB.
const PARTS = {
  own: ["Use your own list", "Use this list"],
  weights: ["Past answers and weights", "Use them"],
};
const dialog = byId("upload");
const form = byId("upload-form");
const pasted = byId("past-words");

let sending;

/** The changes that go to `list`. The game stays, unless its words cannot be of that list. */
export function changeToList(list) {
  const differs = lists.has(state.list) && lists.get(state.list).length !== list.length;
  return { list: list.id, ...(differs && { ...NEW_GAME, opener: "" }) };
}

/** Show one of the dialog's PARTS. Each field has its API name. */
function prepare(part) {
  form.reset();
  byId("reading").open = false;
  for (const fields of form.querySelectorAll("fieldset")) {
    fields.hidden = fields.disabled = fields.dataset.part !== part;
  }
  [byId("upload-title").textContent, byId("upload-send").textContent] = PARTS[part];
  const { upload, files } = lists.get(state.list) ?? {};
  if (part === "weights" && upload?.list) refillWeights(upload, files);
  showFault();
}

/** Begin from what the list was given last time, so that today's answer can be added to it. */
function refillWeights(upload, files) {
  const bytes = (field) => Uint8Array.from(atob(upload[field]), (byte) => byte.charCodeAt());
  for (const field in files) setFile(field, new File([bytes(field)], files[field]));
  if (upload.past && !files.past) pasted.value = new TextDecoder().decode(bytes("past"));
  for (const field of ["column", "encoding", "weight_column"]) {
    form.elements[field].value = upload[field] ?? "";
  }
}

function setFile(field, file) {
  const transfer = new DataTransfer();
  if (file) transfer.items.add(file);
  form.elements[field].files = transfer.files;
}

export function openUpload(part) {
  prepare(part);
  dialog.showModal();
}

function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("that cannot be read; choose a file of words"));
    reader.readAsDataURL(blob);
  });
}

/** The request that the form makes, and the names of its files. */
async function gather() {
  const [upload, files] = [{}, {}];
  const given = [...new FormData(form)].filter(([, value]) => value.name ?? value.trim());
  if (given.reduce((bytes, [, value]) => bytes + (value.size ?? 0), 0) > MOST_BYTES) {
    throw new Error("the page takes 3 MB of words; use a shorter list, or the command line");
  }
  for (const [field, value] of given) {
    const { type, valueAsNumber } = form.elements[field];
    if (type === "file") [files[field], upload[field]] = [value.name, await base64(value)];
    else upload[field] = { checkbox: true, number: valueAsNumber }[type] ?? value.trim();
  }
  if (files.answers) return [{ ...upload, name: files.answers }, files];
  if (pasted.value.trim()) upload.past = await base64(new Blob([pasted.value]));
  return [{ ...upload, list: baseOf(lists.get(state.list)).id }, files];
}

async function send() {
  sending?.abort();
  const { signal } = (sending = new AbortController());
  showFault();
  form.ariaBusy = "true";
  try {
    const [upload, files] = await gather();
    const isPlain = upload.list && !upload.past && !upload.weights;
    const list = isPlain ? lists.get(upload.list) : await addList(upload, files, signal);
    const changes = changeToList(list);
    if (upload.list) forgetWeights(upload.list, list);
    dialog.close();
    choose(changes);
    retry();
  } catch (error) {
    if (signal.aborted) return;
    if (!dialog.open) dialog.showModal();
    showFault(error);
  } finally {
    form.ariaBusy = "false";
  }
}

/** Say why the files were refused. Each value that the refusal offers for a field is a button. */
function showFault({ message = "", options = [] } = {}) {
  const named = options.filter(({ field }) => form.elements[field]?.matches("#reading :enabled"));
  const offer = ({ field, value }) => {
    const box = form.elements[field];
    const onclick = () => {
      box[box.type === "checkbox" ? "checked" : "value"] = value;
      send();
    };
    const name = box.labels[0].firstChild.textContent.trim();
    return html("button", { type: "button", onclick }, value === true ? name : `${name}: ${value}`);
  };
  const offers = named.filter(({ value }) => value !== null);
  byId("upload-fault").textContent = sentence(message);
  refill(byId("upload-offers"), offers.map(offer));
  byId("reading").open ||= named.length > offers.length;
}

onSubmit(form, send);
byId("upload-cancel").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => sending?.abort());
pasted.addEventListener("input", () => setFile("past"));
form.elements.past.addEventListener("change", () => (pasted.value = ""));
byId("no-weights").addEventListener("click", () => {
  form.reset();
  send();
});

const holdsFiles = (event) =>
  event.dataTransfer.types.includes("Files") && !event.target.matches?.("[type=file]");

for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    document.body.classList.toggle("dropping", type === "dragover" && holdsFiles(event));
    if (holdsFiles(event)) event.preventDefault();
  });
}

addEventListener("drop", (event) => {
  if (!holdsFiles(event) || !event.dataTransfer.files.length) return;
  const [answers, guesses] = [...event.dataTransfer.files].sort((a, b) => a.size - b.size);
  prepare("own");
  setFile("answers", answers);
  setFile("guesses", guesses);
  // Of two files the smaller is probably the answers, which is for the player to confirm.
  if (!guesses) send();
  else if (!dialog.open) dialog.showModal();
});
