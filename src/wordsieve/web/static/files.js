// Reading a player's file for a request, and giving them one to save.

import { html } from "./dom.js";
import { facts } from "./facts.js";
import { Refusal } from "./refusal.js";

const SAVING_MS = 60_000;

export const badFile = (error) => new Refusal({ kind: "BadFile", error });

export function checkSize(...files) {
  const most = facts.most.file_bytes;
  if (files.reduce((bytes, { size }) => bytes + size, 0) <= most) return;
  throw badFile(
    `the page takes ${most / 1e6} MB of words; use a shorter file, or the command line`,
  );
}

export function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(badFile("that cannot be read; choose a file, and not a folder"));
    reader.readAsDataURL(blob);
  });
}

export const fromBase64 = (text, name) =>
  new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt())], name);

export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** Have `button` open the file chooser `input`, and call `action` with the file that is chosen. */
export function onFile(input, buttons, action) {
  for (const button of buttons) button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = ""; // Or the same file could not be chosen twice.
    if (file) action(file);
  });
}
