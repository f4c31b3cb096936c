// Passing on a link: through the device's own sheet, or else the clipboard, or else by hand.

import { byId, onClick, setText } from "./dom.js";

/** Share the page's address, after `text` if there is one. */
export async function share(text = "") {
  const url = location.href;
  try {
    return await navigator.share({ text, url });
  } catch (error) {
    if (error.name === "AbortError") return; // The player closed the sheet.
  }
  const box = byId("shared");
  box.value = `${text}\n${url}`.trim();
  const copied = await navigator.clipboard?.writeText(box.value).then(
    () => true,
    () => false,
  );
  setText(
    byId("shared-label"),
    copied ? "Copied. Paste it to a friend." : "Copy this for a friend.",
  );
  byId("sharing").showModal();
  box.select();
}

onClick("share-link", () => share());
onClick("sharing-close", () => byId("sharing").close());
