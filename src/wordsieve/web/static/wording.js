// Numbers and the server's messages, as the page words them.

import { html } from "./dom.js";

export const number = (value) => value.toLocaleString("en");

export const counted = (count, one, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

/** The server's lines start in lower case and have no full stop. */
export const sentence = (line) =>
  line.charAt(0).toUpperCase() + line.slice(1).replace(/[^.?]$/, "$&.");

export const notes = (lines) => lines.map((line) => html("p.note", {}, sentence(line)));

export const problem = (error, ...mends) =>
  html("div.problem", {}, html("p", { role: "alert" }, sentence(error.message)), mends);
