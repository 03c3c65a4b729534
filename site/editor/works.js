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

/**
 * Nothing, if the file is not UTF-8. A byte-order mark stays.
 * @param {Files[string]} contents
 */
export function textIn(contents) {
  if (typeof contents === "string") return contents;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(contents);
  } catch {
    return undefined;
  }
}

/**
 * Throws with a message for the person.
 * @param {Work} work
 */
export function textOf({ title, kind, files, options, template }) {
  const texts = Object.entries(files).map(([path, contents]) => [path, textIn(contents)]);
  const [other] = texts.find(([, text]) => text === undefined) ?? [];
  if (other) throw new Error(`A link holds only UTF-8 text, and "${other}" is not that.`);
  return JSON.stringify({
    version: VERSION,
    title,
    kind,
    options,
    template,
    files: Object.fromEntries(texts),
  });
}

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

/** @returns {Promise<import("./editor.js").Template[]>} */
export const fetchTemplates = async () => (await fetch("templates.json")).json();

/** @returns {Promise<Work[]>} */
export const keptWorks = () => values(store);

/** @param {Work} work */
export async function keepWork(work) {
  await set(work.id, { ...work, version: VERSION }, store);
  otherTabs.postMessage([work.id, work]);
}

/** @param {Work} work */
export async function deleteWork({ id }) {
  await del(id, store);
  otherTabs.postMessage([id]);
}

/** @param {(id: string, work?: Work) => void} take Is told what another tab changes or deletes. */
export function followOtherTabs(take) {
  otherTabs.onmessage = (/** @type {MessageEvent} */ { data }) => take(data[0], data[1]);
}
