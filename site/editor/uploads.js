// A folder, a zip or some files from the person's computer, as a work; and a work as a download.
import { unzipSync, zipSync } from "fflate";
import { html } from "../../web/dom.js";
import { fetchTemplates, newWork, plainPath } from "./works.js";

/** @typedef {[path: string, file: File]} Upload */

const MOST_FILES = 20_000;
const MOST_MIB = 256;
const PROJECT_FILE = /\.(xdc|qsf|ucf|pcf|cst|xpr|xise|qpf|gprj)$|(info\.yaml|gamechip\.toml)$/i;
/** What the vendors' tools and version control leave in a folder. No build reads it. */
const CLUTTER =
  /(^|\/)(\.git|__MACOSX|db|incremental_db|[^/]*\.(cache|hw|runs))\/|\.(bit|dcp|gif|jou|jpe?g|log|mov|mp4|pdf|png|rpt|sof|wdb)$/i;

/** Counts what is read, and throws past the limits. */
function meter() {
  let [files, bytes] = [0, 0];
  return (/** @type {string} */ path, /** @type {number} */ size) => {
    if (CLUTTER.test(plainPath(path)) || /[/\\]$/.test(path)) return false;
    if (++files > MOST_FILES || (bytes += size) > MOST_MIB << 20)
      throw new Error(`A project may have ${MOST_FILES} files, and ${MOST_MIB} MiB.`);
    return true;
  };
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Upload[]>}
 */
async function uploadsBelow(entry) {
  if (entry.isFile) {
    const file = await new Promise((...ends) =>
      /** @type {FileSystemFileEntry} */ (entry).file(...ends),
    );
    return [[entry.fullPath, file]];
  }
  if (CLUTTER.test(`${entry.name}/`)) return [];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const uploads = [];
  for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length > 0;) {
    for (const each of some) uploads.push(...(await uploadsBelow(each)));
  }
  return uploads;
}

/** @param {DataTransfer} drop */
async function uploadsIn(drop) {
  const found = Array.from(drop.items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? uploadsBelow(entry) : file ? [/** @type {Upload} */ ([file.name, file])] : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * @param {File} file
 * @param {ReturnType<typeof meter>} wants
 */
async function unpack(file, wants) {
  try {
    const filter = (/** @type {import("fflate").UnzipFileInfo} */ { name, originalSize }) =>
      wants(name, originalSize);
    return Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer()), { filter }));
  } catch (error) {
    throw new Error(`"${file.name}" cannot be unpacked: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * Throws with a message for the person.
 * @param {Upload[]} uploads
 */
export async function workFrom(uploads) {
  const wants = meter();
  const isZip = uploads.some(([path]) => /^[^/]*\.zip$/i.test(plainPath(path)));
  if (isZip && uploads.length > 1) throw new Error("Open a zip by itself, with no other file.");
  let files = isZip ? await unpack(uploads[0][1], wants) : [];
  for (const [path, file] of isZip ? [] : uploads) {
    if (wants(path, file.size)) files.push([path, new Uint8Array(await file.arrayBuffer())]);
  }
  files = files.map(([path, bytes]) => [plainPath(path), bytes]);
  if (files.length === 0) throw new Error("There is no source file in that.");

  const [top] = files[0][0].split("/");
  const isInFolder = files.every(([path]) => path.startsWith(`${top}/`));
  if (isInFolder) files = files.map(([path, bytes]) => [path.slice(top.length + 1), bytes]);
  const paths = files.map(([path]) => path);
  const hasPins = paths.some((path) => PROJECT_FILE.test(path));
  // A download of the editor's has the names that it began with.
  const template = (hasPins ? [] : await fetchTemplates()).find(
    ({ files }) => files && Object.keys(files).every((path) => paths.includes(path)),
  );
  return newWork({
    title: isInFolder ? top : uploads[0][1].name.replace(/\.[^.]*$/, ""),
    kind: template?.kind ?? (hasPins || isZip || isInFolder ? "project" : "player"),
    template: template?.id,
    files: /** @type {import("../worker/messages.js").Files} */ (Object.fromEntries(files)),
  });
}

/**
 * @param {Window} target
 * @param {(work: ReturnType<typeof workFrom>) => void} take Is given what is dropped there.
 */
export function onDrop(target, take) {
  const hasFiles = (/** @type {DragEvent} */ { dataTransfer }) =>
    dataTransfer?.types.includes("Files");
  target.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const drop = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation(); // Or CodeMirror would paste the file.
    take(uploadsIn(event.dataTransfer).then(workFrom));
  };
  target.addEventListener("drop", drop, { capture: true });
}

/**
 * One file comes as it is, and several as a zip.
 * @param {import("./works.js").Work} work
 */
export function downloadWork({ title, files }) {
  const entries = Object.entries(files).map(
    ([path, contents]) =>
      /** @type {const} */ ([
        path,
        typeof contents === "string" ? new TextEncoder().encode(contents) : contents,
      ]),
  );
  const [name, bytes] =
    entries.length === 1 ? entries[0] : [`${title}.zip`, zipSync(Object.fromEntries(entries))];
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
