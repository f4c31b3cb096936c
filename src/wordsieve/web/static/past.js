// The player's collection of past answers. It belongs to no list and is in no address.
//
// It is read from storage at each use, so that no tab can undo what another has added.

import { isWholeWord } from "./alphabet.js";
import { base64 } from "./files.js";
import { askUnweighted } from "./lists.js";
import { askForLastingStorage, recall, remember } from "./memory.js";

/** In the order in which they were added. */
export const pastAnswers = () => recall("past") ?? [];

export const isPastUsed = () => !recall("past-unused");

export const usePast = (isUsed) => remember("past-unused", isUsed ? null : true);

/** Those that the solver is told of: the ones that could be words of the present list. */
export const pastInPlay = () => (isPastUsed() ? pastAnswers().filter(isWholeWord) : []);

function merge(words) {
  const held = new Set(pastAnswers());
  const added = [...new Set(words)].filter((word) => !held.has(word));
  if (added.length > 0) remember("past", [...held, ...added]);
  return added;
}

/** Gives the words that were new. */
export function addPast(words) {
  askForLastingStorage();
  return merge(words);
}

export function removePast(words) {
  const gone = new Set(words);
  const left = pastAnswers().filter((word) => !gone.has(word));
  remember("past", left);
}

/** Add the words that the site's publisher supplies, each once, so that a removed one stays out. */
export function takePublished(words) {
  const taken = new Set(recall("past-published"));
  const fresh = words.filter((word) => !taken.has(word));
  if (fresh.length === 0) return;
  merge(fresh);
  remember("past-published", [...taken, ...fresh]);
}

/** The `words` in a file, in the spelling of `list`, and `notes`. `reading` says how to read it. */
export const readWords = async (list, file, reading = {}) =>
  askUnweighted("words", { list, file: await base64(file), ...reading });
