// A step moves the page, so the second half of a double tap would land on something else.

const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };

let last;

function onClick(event) {
  if (!event.detail) return; // A key made this click.
  const isSecond =
    last &&
    event.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
  if (isSecond) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = event.target.closest("main a, form .primary, .pick, .words button") && event;
  }
}

addEventListener("click", onClick, { capture: true });
for (const type of ["input", "keydown", "popstate"]) addEventListener(type, () => (last = null));
