// The solver's sentences in a player's terms: words in capitals, clues as tiles, and options by
// their labels on this page.

import { capitals } from "./alphabet.js";
import { html } from "./dom.js";
import { shownRow } from "./tiles.js";

/** Notes that the page has its own way to show, or that are no news here. */
const UNSAID = ["won", "past strangers"];

const main = document.querySelector("main");

const controlOf = (option, within = document) =>
  within.querySelector(`[data-option="${CSS.escape(option)}"]`);

/** An option as its control shows it, such as “Length: 5”. */
export function optionLabel({ option, value }) {
  const control = controlOf(option);
  const shown = control && (control.dataset.label ?? control.labels[0].firstChild.textContent);
  const label = shown?.trim() ?? option.replaceAll("_", " ");
  if (value === null || value === true) return label;
  const choice = [...(control?.options ?? [])].find((one) => one.value === `${value}`);
  return `${label}: ${value === false ? "off" : (choice?.text ?? value)}`;
}

function drawPart(part) {
  if (typeof part === "string") return part;
  if (part.option) return `“${optionLabel(part)}”`;
  return part.pattern ? shownRow(part.word, part.pattern, "inline") : capitals(part.word);
}

/**
 * A message as a sentence. It is a text, or has parts as `parseResponse` gives them.
 * A fix that needs an option which has no control `within` the place that shows it is left out.
 */
export function say(message, within = main) {
  if (!message) return [];
  const { cause = [message], fix = [] } = message;
  const canFix = fix.length > 0 && fix.every(({ option }) => !option || controlOf(option, within));
  const parts = (canFix ? [...cause, "; ", ...fix] : cause).map(drawPart);
  if (typeof parts[0] === "string") {
    // A file's name keeps its case.
    parts[0] = parts[0].replace(/^[a-z](?=[a-z]*[ ,;:’'])/, (first) => first.toUpperCase());
  }
  return /[.?]$/.test(parts.at(-1)) ? parts : [...parts, "."];
}

const isSaid = (message) => message && !UNSAID.includes(message.kind);

export const sentences = (messages) =>
  messages.filter(isSaid).map((message, index) => [index > 0 && " ", say(message)]);

/** The same sentence for a screen reader. */
export const spokenMessage = (message) => message?.text ?? message ?? "";

export const notes = (messages) =>
  messages.filter(isSaid).map((one) => html("p.note", {}, say(one)));
