// The word lists that the page knows of, the weights that the player gave them, and asking the
// solver about them.

import { facts } from "./facts.js";
import { askForLastingStorage, forgetUpload, rememberUpload } from "./memory.js";
import { call } from "./transport.js";

/** By id, as the API describes them. One of the player's own also has its `upload` and `files`. */
export const lists = new Map(facts.lists.map((list) => [list.id, list]));

/** By the id of their list: the `upload` and `files` of weights, and the `notes` on reading them. */
export const weights = new Map();

/** For each list that has been sent to the solver, the id that it got there, with any weights. */
const sent = new Map();

/** Take in what the browser has kept. */
export function restoreLists(uploads) {
  for (const kept of uploads.toSorted((a, b) => a.added - b.added)) {
    if (kept.weighs) weights.set(kept.weighs, kept);
    else lists.set(kept.id, { colours: facts.lists[0].colours, ...kept }); // 1.0 kept no colours.
  }
}

/** Learn of a list that someone else's link names. */
export async function loadList(id, signal) {
  lists.set(id, await call(`lists/${encodeURIComponent(id)}`, null, signal));
}

async function keep(upload) {
  await rememberUpload(upload);
  askForLastingStorage();
}

/** Send a list and keep it. `files` has the name of each file, by its field in `upload`. */
export async function addList(upload, files, signal) {
  const list = { ...(await call("lists", upload, signal)), upload, files, added: Date.now() };
  lists.set(list.id, list);
  await keep(list);
  return list;
}

export const weightsRecord = (list, upload, files, notes) => ({
  id: `weights of ${list}`,
  weighs: list,
  upload,
  files,
  notes,
  added: Date.now(),
});

/** Give the list of this id weights, in place of any that it had. */
export async function setWeights(id, upload, files, signal) {
  const weighted = await askUnweighted("lists", { ...upload, list: id }, signal);
  weights.set(id, weightsRecord(id, upload, files, weighted.notes));
  sent.set(id, weighted.id);
  await keep(weights.get(id));
}

export function forgetWeights(id) {
  if (weights.has(id)) forgetUpload(weights.get(id).id);
  weights.delete(id);
  sent.delete(id);
}

export function forgetList(id) {
  forgetWeights(id);
  lists.delete(id);
  forgetUpload(id);
}

/** As `call`, for a request that names a list. A list that the solver has lost is sent again. */
export async function askUnweighted(route, body, signal) {
  try {
    return await call(route, body, signal);
  } catch (error) {
    const upload = lists.get(body.list)?.upload;
    if (error.kind !== "UnknownList" || !upload) throw error;
    const { id } = await call("lists", upload, signal);
    return call(route, { ...body, list: id }, signal);
  }
}

/** The same, with the weights that the player has given that list. */
export async function ask(route, body, signal) {
  const { list } = body;
  if (!weights.has(list)) return askUnweighted(route, body, signal);
  try {
    if (sent.has(list)) return await call(route, { ...body, list: sent.get(list) }, signal);
  } catch (error) {
    if (error.kind !== "UnknownList") throw error;
  }
  const { id } = await askUnweighted("lists", { ...weights.get(list).upload, list }, signal);
  sent.set(list, id);
  return call(route, { ...body, list: id }, signal);
}
