// Building the page. Text only ever becomes text nodes, so a word or a name is never markup.

export const byId = (id) => document.getElementById(id);

/** An element. `name` may carry classes, as in "p.hint"; `on…` adds a listener, `--…` a style. */
export const html = (name, ...rest) => build("http://www.w3.org/1999/xhtml", name, ...rest);
export const svg = (name, ...rest) => build("http://www.w3.org/2000/svg", name, ...rest);

function build(space, name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElementNS(space, tag);
  if (classes.length) element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (!isShown(value)) continue;
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key.startsWith("--")) element.style.setProperty(key, value);
    else element.setAttribute(key, value);
  }
  element.append(...present(children));
  return element;
}

const isShown = (value) => value !== null && value !== undefined && value !== false;
const present = (children) => children.flat(Infinity).filter(isShown);

/** Replace what `parent` holds. Focus stays on the same `data-key`, or else on `parent`. */
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...present(children));
  if (!focused) return;
  const key = focused.dataset.key;
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  (heir || parent).focus({ preventScroll: true });
}

const drawnFrom = new WeakMap();

/** Refill `parent` with `content()`, unless it was last drawn from the same `data`. */
export function redrawn(parent, data, content) {
  const look = JSON.stringify(data);
  if (drawnFrom.get(parent) === look) return;
  drawnFrom.set(parent, look);
  refill(parent, content());
}

/** These two leave what is unchanged alone, so the caret stays and an alert is not read again. */
export function setValue(box, text) {
  if (box.value !== text) box.value = text;
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Give a link that is always on the page its {href, onclick}. */
export const linkTo = (anchor, attributes) => Object.assign(anchor, attributes);

export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** The same for an action that takes time. A second waits for the first, however that ends. */
export function onSubmitInTurn(form, action) {
  let last;
  onSubmit(form, () => {
    last = new Promise((done) => Promise.resolve(last).then(action).finally(done));
  });
}

export const onClick = (id, action) => byId(id).addEventListener("click", action);

/** A button that is no form's. Its name keeps the focus on it when it is drawn again. */
export const button = (name, text, onclick) =>
  html(name, { type: "button", "data-key": text, onclick }, text);

export const actions = (...children) => html("div.actions", {}, children);

/** Tell a screen reader. */
export function announce(text) {
  byId("status").textContent = text;
}

export function card(title, aside, ...children) {
  return html("section.card", {}, html("header", {}, html("h2", {}, title), aside), children);
}

export const badge = (text, kind) => html(`span.badge.${kind}`, {}, text);

export const proofBadge = (proven, claim) =>
  proven ? badge(claim, "good") : badge("Not proven", "warning");

/** Large figures, from [name, value] pairs. */
export function figures(...pairs) {
  const figure = ([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value));
  return html("dl.figures", {}, pairs.filter(Boolean).map(figure));
}

/** A list that shows its first few items, and the rest a page at a time. */
export function paged(name, items, draw, first) {
  const step = 500;
  const list = html(name);
  const more = html("button.link.more", { type: "button" });
  const add = (count) => {
    const shown = list.children.length;
    list.append(...items.slice(shown, shown + count).map(draw));
    const left = items.length - list.children.length;
    more.textContent = left > step ? `Show ${step} more` : `Show the other ${left}`;
    more.hidden = !left;
    return list.children[shown];
  };
  more.addEventListener("click", () => add(step).querySelector("a, button, [tabindex]").focus());
  add(items.length > first + 2 ? first : items.length);
  return [list, more];
}
