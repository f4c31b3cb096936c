// A step moves the page, so the second half of a double tap would land on something else.

const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };

let last;

/** Not every browser counts taps in `detail`. */
const isRepeat = ({ detail, timeStamp, clientX, clientY }) =>
  detail > 1 ||
  (timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP.pixels);

function onClick(event) {
  if (!event.detail) return; // A key made this click.
  if (last && isRepeat(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last =
      event.target.closest(
        "main a, form .primary, .pick, .words button, .results .actions button",
      ) && event;
  }
}

addEventListener("click", onClick, { capture: true });
for (const type of ["input", "keydown", "popstate"]) addEventListener(type, () => (last = null));
