// Having the service worker keep the site, and saying whether it does.

import { trusted } from "./build.js";
import { byId, setText } from "./dom.js";

const say = (text) => setText(byId("offline"), text);
const sayFailed = () => say("It could not be saved for use offline.");

export async function keepOffline() {
  if (!isSecureContext) return say("To work offline, it must be served over HTTPS.");
  let registration;
  try {
    registration = await navigator.serviceWorker.register(trusted("service-worker.js"));
  } catch {
    if (navigator.serviceWorker?.controller) return sayKept();
    return say("To work offline, it needs service workers, which this browser lacks or blocks.");
  }
  registration.installing?.addEventListener("statechange", ({ target }) => {
    if (target.state === "redundant" && !registration.active) sayFailed();
  });
  await navigator.serviceWorker.ready;
  sayKept();
}

const sayKept = () => say("It works offline, with the lists that you have used.");
