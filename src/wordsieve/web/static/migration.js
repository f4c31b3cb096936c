// Carries over what releases 1.0 and 1.1 kept in the browser.
//
// They kept the settings as an object. And they kept past answers and weights as a further list,
// whose `upload.list` names the list that it weighs, and whose id is in that time's addresses.

import { parseSettings, settingsQuery, usualSettings } from "./address.js";
import { fromBase64 } from "./files.js";
import { weightsRecord } from "./lists.js";
import { forgetUpload, recall, remember, rememberUpload } from "./memory.js";
import { addPast, readWords } from "./past.js";
import { refusalOnly } from "./refusal.js";

const OLD_DEFAULT_LIST = "nyt";

/** The old files of past answers that were refused: each `file`, its `error`, and `discard()`. */
export const unreadPast = new Set();

const isOld = (kept) => Boolean(kept.upload.list);

/** The uploads in today's form. The settings and the address are mended too. */
export async function migrate(uploads) {
  const current = new Map(uploads.filter((kept) => !isOld(kept)).map((kept) => [kept.id, kept]));
  for (const old of uploads.filter(isOld)) {
    if (recall("old-ids")?.[old.id]) continue;
    const { list, past, ...upload } = old.upload;
    const record = weightsRecord(list, upload, { weights: old.files.weights }, []);
    if (upload.weights) {
      current.set(record.id, record);
      await rememberUpload(record);
    }
    remember("old-ids", { ...recall("old-ids"), [old.id]: list });
  }
  const listFor = (id) => new Map(Object.entries(recall("old-ids") ?? {})).get(id) ?? id;
  migrateSettings(listFor, [...current.values()]);
  const address = new URL(location);
  const linked = address.searchParams.get("list");
  if (listFor(linked) !== linked) {
    address.searchParams.set("list", listFor(linked));
    history.replaceState(null, "", address);
  }
  return [...current.values()];
}

/** The old default list stood for the game of the day, unless the player has weights for it. */
function migrateSettings(listFor, uploads) {
  const old = recall("settings");
  if (typeof old?.list !== "string") return;
  const settings = parseSettings(new URLSearchParams({ ...old, list: listFor(old.list) }));
  if (
    settings.list === OLD_DEFAULT_LIST &&
    !uploads.some(({ weighs }) => weighs === settings.list)
  ) {
    settings.list = usualSettings(settings.boards).list;
  }
  remember("chosen", settingsQuery(settings));
  remember("settings", null);
}

/** Only the solver can read the old files of past answers. Each is kept until it has been read. */
export async function migratePast(uploads) {
  for (const { id, upload, files } of uploads.filter(isOld)) {
    const { list, past, column, encoding } = upload;
    const file = past && fromBase64(past, files.past ?? "past-answers.txt");
    try {
      if (file) addPast((await readWords(list, file, { column, encoding })).words);
      await forgetUpload(id);
    } catch (error) {
      const discard = () => unreadPast.delete(unread) && forgetUpload(id);
      const unread = { file, error: refusalOnly(error), discard };
      unreadPast.add(unread);
    }
  }
}
