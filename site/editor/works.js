// The person's designs, which the browser keeps.
import { createStore, del, set, values } from "idb-keyval";

/** @import { Files } from "../worker/messages.js" */

/**
 * @typedef {object} Work
 * @property {string} id
 * @property {string} title
 * @property {Kind} kind
 * @property {Files} files
 * @property {Record<string, string>} options For a project: `top`, `pins` and `board`.
 * @property {string} [template] The id of the one that it began as.
 *
 * @typedef {"player" | "block" | "project"} Kind
 */

const VERSION = 1;
const KINDS = ["player", "block", "project"];
const SCOPE = `gamechip works ${new URL(".", location.href).pathname}`;
const store = createStore(SCOPE, "works");
const otherTabs = new BroadcastChannel(SCOPE);

/**
 * A path that stays inside its folder.
 * @param {string} path
 */
export const plainPath = (path) =>
  path
    .split(/[/\\]/)
    .filter((name) => !["", ".", "..", "__proto__"].includes(name))
    .join("/");

/**
 * @param {Omit<Work, "id" | "options"> & Partial<Work>} parts
 * @returns {Work}
 */
export const newWork = (parts) => ({ options: {}, ...parts, id: `${Date.now()} ${Math.random()}` });

/** @param {Work} work */
export const textOf = ({ title, kind, files, options, template }) =>
  JSON.stringify({ version: VERSION, title, kind, options, template, files }, (_, value) =>
    value instanceof Uint8Array ? new TextDecoder().decode(value) : value,
  );

/**
 * Reads what textOf() gave, which anybody may have changed. Throws with a message for the person.
 * @param {string} text
 */
export function workIn(text) {
  let design;
  try {
    design = JSON.parse(text) ?? {};
  } catch {
    throw new Error("That link holds no design.");
  }
  const { version, title, kind, options, template, files } = design;
  if (version !== VERSION) throw new Error("That link is from another version of gamechip.");
  /** @type {(object: unknown) => [string, string][]} */
  const texts = (object) =>
    Object.entries(object ?? {}).filter(([, each]) => typeof each === "string");
  const named = texts(files)
    .map(([path, contents]) => [plainPath(path), contents])
    .filter(([path]) => path);
  if (!KINDS.includes(kind) || named.length === 0) throw new Error("That link holds no design.");
  return newWork({
    title: `${String(title).slice(0, 80)} (shared)`,
    kind,
    files: Object.fromEntries(named),
    options: Object.fromEntries(
      texts(options).filter(([name]) => ["top", "pins", "board"].includes(name)),
    ),
    template: typeof template === "string" ? template : undefined,
  });
}

/** @returns {Promise<Work[]>} */
export const keptWorks = () => values(store);

/** @param {Work} work */
export async function keepWork(work) {
  await set(work.id, { ...work, version: VERSION }, store);
  otherTabs.postMessage(work);
}

/** @param {Work} work */
export const deleteWork = (work) => del(work.id, store);

/** @param {(work: Work) => void} take Is given each work that another tab has changed. */
export function followOtherTabs(take) {
  otherTabs.onmessage = (/** @type {MessageEvent} */ { data }) => take(data);
}
