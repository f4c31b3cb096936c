// The player's own list, from the dialog or dropped on the page.

import { current, go, onList } from "./address.js";
import { call, successor } from "./api.js";
import { byId, onSubmit } from "./dom.js";
import { remember } from "./header.js";
import { sentence } from "./wording.js";

const MOST_BYTES = 3_000_000; // As Base64, this fits the server's 4 MiB.
const dialog = byId("upload");
const form = byId("upload-form");
const fault = byId("upload-fault");
const nextSignal = successor();

export function openUpload() {
  fault.textContent = "";
  if (!dialog.open) dialog.showModal();
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("that cannot be read; choose a file of words"));
    reader.readAsDataURL(file);
  });
}

async function send(signal) {
  const [answers, guesses] = ["answers-file", "guesses-file"].map((id) => byId(id).files[0]);
  if (answers.size + (guesses?.size ?? 0) > MOST_BYTES) {
    throw new Error("the page takes 3 MB of words; use a shorter list, or the command line");
  }
  const options = ["length", "column", "encoding", "language"].map((id) => [
    id,
    byId(id).value.trim() || null,
  ]);
  const body = {
    name: answers.name,
    answers: await base64(answers),
    guesses: guesses && (await base64(guesses)),
    fold: byId("fold").checked,
    ...Object.fromEntries(options),
  };
  return call("lists", body, signal);
}

async function upload() {
  const signal = nextSignal();
  fault.textContent = "";
  form.ariaBusy = "true";
  try {
    const list = await send(signal);
    remember(list);
    dialog.close();
    form.reset();
    go(list.id === current().list ? {} : onList(list.id));
  } catch (error) {
    if (signal.aborted) return;
    openUpload();
    fault.textContent = sentence(error.message);
    byId("reading").open ||= error.message.includes("“"); // The message names an option.
  } finally {
    form.ariaBusy = "false";
  }
}

onSubmit(form, upload);
byId("own").addEventListener("click", openUpload);
byId("upload-cancel").addEventListener("click", () => {
  nextSignal();
  dialog.close();
});
dialog.addEventListener("cancel", nextSignal);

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
  const files = [...event.dataTransfer.files].sort((a, b) => a.size - b.size);
  form.reset();
  for (const [index, id] of ["answers-file", "guesses-file"].entries()) {
    const one = new DataTransfer();
    if (files[index]) one.items.add(files[index]);
    byId(id).files = one.files;
  }
  // Of two files the smaller is probably the answers, which is for the player to confirm.
  if (files.length === 1) upload();
  else openUpload();
});
