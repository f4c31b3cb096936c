// What stands above every view: slips in a link, and news of the player's lists and data.

import { confirmed } from "./confirm.js";
import { actions, button, byId, html, redrawn } from "./dom.js";
import { saveFile } from "./files.js";
import { weights } from "./lists.js";
import { notes, say } from "./messages.js";
import { unreadPast } from "./migration.js";
import { problem } from "./panels.js";
import { redraw, state } from "./state.js";

/** `error` is why the list could not be had. */
export function drawNotices(list, error) {
  const uploads = { list: list?.upload && list, weights: weights.get(state.list) };
  const data = [list?.id, uploads.weights?.added, error?.message, state.slips, unreadPast.size];
  redrawn(byId("notices"), data, () => [
    notes(state.slips),
    error && problem(error),
    [...unreadPast].map(unreadNotice),
    readingNotes("How your list was read", uploads.list),
    readingNotes("How your weights were read", uploads.weights),
  ]);
}

/** They are shown only in the visit that read the file, and unfolded only if words were left out. */
function readingNotes(title, upload) {
  if (!(upload?.added > performance.timeOrigin && upload.notes.length > 0)) return null;
  const open = upload.notes.some(({ kind }) => kind === "skipped") && "";
  const lines = upload.notes.map((note) => html("li", {}, say(note)));
  return html("details.reading", { open }, html("summary", {}, title), html("ul", {}, lines));
}

function unreadNotice({ file, error, discard }) {
  const onDiscard = async () => {
    if (await confirmed(`Discard ${file.name}?`, "Discard it")) redraw(discard());
  };
  return html(
    "div.note",
    {},
    html("p", {}, "Your earlier past answers are kept, but are not in use yet. ", say(error.said)),
    actions(
      button("button", "Try again", () => location.reload()),
      button("button", "Save their file", () => saveFile(file.name, file)),
      button("button", "Discard them", onDiscard),
    ),
  );
}
