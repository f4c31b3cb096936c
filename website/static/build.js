// What the build wrote into the page: the routes, and where the solver's files and the lists are.

import { byId } from "./dom.js";

export const build = JSON.parse(byId("build").textContent);

const policy = window.trustedTypes?.createPolicy("workers", { createScriptURL: (url) => url });

/** The address of one of the site's own workers, as the page's policy wants it. */
export const trusted = (url) => policy?.createScriptURL(url) ?? url;
