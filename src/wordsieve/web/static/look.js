// Dark mode and the colour-blind palette. They belong to the reader, so not to the address.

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

function stored(action) {
  try {
    return action(localStorage);
  } catch {
    return null; // Storage may be blocked. The choice then lasts as long as the page.
  }
}

for (const [name, fallback] of Object.entries(defaults)) {
  chosen[name] = stored((storage) => JSON.parse(storage.getItem(name)));
  document.getElementById(name).addEventListener("click", () => {
    const on = !(chosen[name] ?? fallback());
    chosen[name] = on === fallback() ? null : on;
    stored((storage) => storage.setItem(name, chosen[name]));
    apply();
  });
}
systemDark.addEventListener("change", apply);
apply();
