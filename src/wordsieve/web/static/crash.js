// Shows any error that no script caught. It imports nothing, so it runs when the others cannot.

const byId = (id) => document.getElementById(id);

function show(reason) {
  byId("crash-reason").textContent = reason;
  if (!byId("crash").open) byId("crash").showModal();
}

addEventListener("unhandledrejection", ({ reason }) => show(reason?.message ?? reason));
addEventListener(
  "error",
  ({ target, message }) => {
    if (target === window) show(message);
    else if (target.matches("script")) show("A part of the page could not be fetched.");
  },
  { capture: true },
);

byId("crash-reload").addEventListener("click", () => location.reload());
byId("crash-close").addEventListener("click", () => byId("crash").close());
