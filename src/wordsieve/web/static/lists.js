// The word lists that the page knows of: the bundled ones, and the player's own.

import { withUploads } from "./memory.js";
import { call } from "./transport.js";

/** By id, as the API describes them. One of the player's own also has its `upload` and `files`. */
export const lists = new Map();

let isLoaded = false;

/** The list of this id, if it is known yet. */
export const knownList = (id) => (isLoaded ? lists.get(id) : undefined);

/** Load the lists, and that of this id, which may be one from someone else's link. */
export async function loadList(id, signal) {
  if (!isLoaded) {
    const [bundled, own = []] = await Promise.all([
      call("lists", null, signal),
      withUploads((store) => store.getAll()),
    ]);
    own.sort((a, b) => a.added - b.added);
    for (const list of [...bundled.lists, ...own]) lists.set(list.id, list);
    isLoaded = true;
  }
  if (!lists.has(id)) lists.set(id, await call(`lists/${encodeURIComponent(id)}`, null, signal));
}

/** Send a list and keep it. `files` has the name of each file, by its field in `upload`. */
export async function addList(upload, files, signal) {
  const list = { ...(await ask("lists", upload, signal)), upload, files, added: Date.now() };
  lists.set(list.id, list);
  await withUploads((store) => store.put(list, list.id));
  return list;
}

/** Forget one of the player's own lists, and its weights. */
export function forgetList(id) {
  lists.delete(id);
  withUploads((store) => store.delete(id));
  forgetWeights(id);
}

/** Forget a list's weighted forms, but for `kept`, so that a daily player's menu does not grow. */
export function forgetWeights(id, kept) {
  for (const list of lists.values()) {
    if (list.upload?.list === id && list !== kept) forgetList(list.id);
  }
}

/** The list to which `list` gives weights, or else itself. */
export const baseOf = (list) => lists.get(list.upload?.list) ?? list;

/** As `call`, for a request that names a list. A list that the solver has lost is sent again. */
export async function ask(route, body, signal) {
  try {
    return await call(route, body, signal);
  } catch (error) {
    const upload = lists.get(body.list)?.upload;
    if (error.kind !== "UnknownList" || !upload) throw error;
    await ask("lists", upload, signal);
    return call(route, body, signal);
  }
}
