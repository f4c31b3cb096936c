// Dark mode and the colour-blind palette. They belong to the reader, so not to the address.

import { recall, remember } from "./memory.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const defaults = { dark: () => systemDark.matches, contrast: () => false };
const chosen = {};

function apply() {
  for (const [name, fallback] of Object.entries(defaults)) {
    const on = chosen[name] ?? fallback();
    document.documentElement.classList.toggle(name, on);
    document.getElementById(name).ariaPressed = on;
  }
}

for (const [name, fallback] of Object.entries(defaults)) {
  chosen[name] = recall(name);
  document.getElementById(name).addEventListener("click", () => {
    const on = !(chosen[name] ?? fallback());
    chosen[name] = on === fallback() ? null : on;
    remember(name, chosen[name]);
    apply();
  });
}
systemDark.addEventListener("change", apply);
apply();
