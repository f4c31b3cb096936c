// Asking before anything of the player's is forgotten.

import { byId, setText } from "./dom.js";

const dialog = byId("confirm");

/** Whether the player answers `question` by pressing the button named `action`. */
export function confirmed(question, action) {
  setText(byId("confirm-question"), question);
  setText(byId("confirm-yes"), action);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

for (const button of dialog.querySelectorAll("button")) {
  button.addEventListener("click", () => dialog.close(button.value));
}
