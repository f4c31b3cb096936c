// Dark mode and the colour-blind palette. They belong to the reader, so not to the address.

import { recall, remember } from "./memory.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const defaults = { dark: () => systemDark.matches, contrast: () => false };

function apply() {
  for (const [name, usual] of Object.entries(defaults)) {
    const isOn = recall(name) ?? usual();
    document.documentElement.classList.toggle(name, isOn);
    document.getElementById(name).checked = isOn;
  }
}

for (const [name, usual] of Object.entries(defaults)) {
  document.getElementById(name).addEventListener("change", ({ target: { checked } }) => {
    remember(name, checked === usual() ? null : checked);
    apply();
  });
}
systemDark.addEventListener("change", apply);
apply();
