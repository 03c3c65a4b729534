// The editor's page: which design is open, and how designs come and go.
import { byId, html } from "../../web/dom.js";
import { toast } from "../../web/toast.js";
import { shareLink, textInLink } from "../page/links.js";
import { keepOffline } from "../page/offline.js";
import { Editor } from "./editor.js";
import { downloadWork, onDrop, workFrom } from "./uploads.js";
import {
  deleteWork,
  fetchTemplates,
  followOtherTabs,
  keepWork,
  keptWorks,
  newWork,
  textOf,
  workIn,
} from "./works.js";

/** @import { Template } from "./editor.js" */
/** @import { Work } from "./works.js" */

const designList = byId("design", HTMLSelectElement);
const complain = (/** @type {Error} */ error) => toast(error.message, "error");
const cannotKeep = () => toast("This browser is not keeping your work. Download it.", "error");

const templates = await fetchTemplates();
/** @type {Map<string, Work>} */
const works = new Map((await keptWorks().catch(() => [])).map((work) => [work.id, work]));

const templateOf = (/** @type {Work} */ work) => templates.find(({ id }) => id === work.template);

/**
 * It is kept from its first edit on.
 * @param {Template} template
 * @param {Work["files"]} files
 */
const workOf = ({ id, title, kind }, files) =>
  newWork({ title, kind, template: id, files: { ...files } });

function listDesigns() {
  const groups = new Map([
    ["Your work", [...works.values()].map(({ id, title }) => new Option(title, id))],
  ]);
  for (const { group, id, title } of templates)
    groups.set(group, [...(groups.get(group) ?? []), new Option(title, id)]);
  designList.replaceChildren(
    ...[...groups].map(([label, options]) => html("optgroup", { label }, ...options)),
  );
  const { id, template = "" } = editor.work;
  designList.value = works.has(id) ? id : template;
  history.replaceState(designList.value, "");
}

/** @param {Promise<void>} kept */
function noteKeeping(kept) {
  kept.catch(cannotKeep);
  if (works.has(editor.work.id)) return;
  const namesakes = [...works.values()].filter(({ title }) => title.startsWith(editor.work.title));
  if (namesakes.length > 0) {
    editor.work.title += ` ${namesakes.length + 1}`;
    keepWork(editor.work).catch(cannotKeep);
  }
  works.set(editor.work.id, editor.work);
  listDesigns();
}

/** @param {Work} work */
function open(work) {
  editor.open(work, templateOf(work));
  listDesigns();
}

/** @param {Work} work */
function add(work) {
  editor.open(work, templateOf(work));
  noteKeeping(keepWork(work));
}

/** @param {string} id */
async function choose(id) {
  const template = templates.find((each) => each.id === id);
  if (!template) return open(works.get(id) ?? editor.work);
  const { files, board } = template;
  open(
    workOf(
      template,
      files ?? (await editor.bench.ask("starter", { board }, new AbortController().signal)),
    ),
  );
}

async function followLink() {
  const text = await textInLink("design");
  if (text !== undefined) add(workIn(text));
}

/** After a reload it is the one that was open, and otherwise the last that was begun. */
function firstWork() {
  const template = templates.find(({ id, files }) => id === history.state && files);
  const kept = works.get(history.state) ?? (template ? undefined : [...works.values()].pop());
  return kept ?? workOf(template ?? templates[0], (template ?? templates[0]).files ?? {});
}

const wasOpen = templates.find(({ id, board }) => id === history.state && board);
const first = firstWork();
const editor = new Editor(first, templateOf(first), noteKeeping);
listDesigns();
if (wasOpen) choose(wasOpen.id).catch(complain);
followLink().catch(complain);
addEventListener("hashchange", () => followLink().catch(complain));
followOtherTabs((id, work) => {
  if (work) works.set(id, work);
  else works.delete(id);
  if (work && id === editor.work.id) editor.follow(work);
  listDesigns();
});

designList.onchange = () => choose(designList.value).catch(complain);
byId("download", HTMLElement).onclick = () => downloadWork(editor.work);
byId("share", HTMLElement).onclick = async () => {
  try {
    await shareLink("editor.html", "design", textOf(editor.work));
  } catch (error) {
    complain(/** @type {Error} */ (error));
  }
};
byId("delete", HTMLElement).onclick = async () => {
  if (!works.has(editor.work.id) || !confirm(`Delete "${editor.work.title}" from this browser?`))
    return;
  works.delete(editor.work.id);
  await deleteWork(editor.work);
  open(firstWork());
};

for (const name of ["files", "folder"]) {
  const picker = byId(`${name}-picker`, HTMLInputElement);
  byId(`open-${name}`, HTMLElement).onclick = () => picker.click();
  picker.onchange = () => {
    const chosen = Array.from(picker.files ?? []);
    picker.value = ""; // So that the same can be chosen again.
    workFrom(chosen.map((file) => [file.webkitRelativePath || file.name, file])).then(
      add,
      complain,
    );
  };
}

const takeDrops = (/** @type {Window} */ target) =>
  onDrop(target, (work) => work.then(add, complain));
const frame = byId("bench", HTMLIFrameElement);
frame.addEventListener("load", () => frame.contentWindow && takeDrops(frame.contentWindow));
takeDrops(window);
keepOffline();
