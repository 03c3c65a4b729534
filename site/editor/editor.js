// The design that is open: its files, its builds, and its checks and matches.
import { byId, html, set, setText } from "../../web/dom.js";
import { withCode } from "../../web/guide/circuits.js";
import { Bench } from "./bench.js";
import { SourceView } from "./source_view.js";
import { keepWork, plainPath, textIn } from "./works.js";

/** @import { Problem } from "../../web/protocol.js" */
/** @import { Files } from "../worker/messages.js" */
/** @import { Work } from "./works.js" */

/**
 * @typedef {object} Template
 * @property {string} id
 * @property {string} group
 * @property {string} title
 * @property {Work["kind"]} kind
 * @property {Files} [files] Without them, they are the starter of `board`.
 * @property {string} [board]
 * @property {string} [machine]
 * @property {Files} [lab]
 * @property {string} lesson A page of the manual.
 */

const QUIET_MS = 300;
const SOURCE = /\.(s?v|vhdl?)$/i;

const fileList = byId("file", HTMLSelectElement);
const kindList = byId("kind", HTMLSelectElement);
const opponents = byId("opponent", HTMLSelectElement);
const status = byId("status", HTMLElement);
const report = byId("report", HTMLElement);
const projectOptions = byId("project-options", HTMLElement).querySelectorAll("input");

/**
 * @param {"ready" | "building" | "broken"} state
 * @param {string} text
 */
const showStatus = (state, text) => setText(set(status, { "data-state": state }), text);

/**
 * @param {string} text
 * @param {boolean} isBusy
 */
const showReport = (text, isBusy = false) =>
  setText(set(report, { "aria-busy": String(isBusy) }), text);

export class Editor {
  bench = new Bench(byId("bench", HTMLIFrameElement), {
    onLoading: (share) =>
      showStatus("building", `Fetching Yosys, once: ${Math.round(100 * share)}%`),
    onWiring: (text) => this.#addFile("gamechip.toml", text),
    onStop: (message) => {
      this.#abandonRequest();
      showStatus("broken", `${message} Your next edit builds it again.`);
    },
  });
  #view = new SourceView(byId("source", HTMLElement), (text) => this.#edit(text));
  /** @type {Work} */
  work;
  /** @type {Template | undefined} */
  #template;
  /** @type {Problem[]} */
  #problems = [];
  #request = new AbortController();
  /** @type {Promise<void> | undefined} */
  #building;
  #timer = 0;
  #onKeep;

  /**
   * @param {Work} work
   * @param {Template | undefined} template
   * @param {(kept: Promise<void>) => void} onKeep
   */
  constructor(work, template, onKeep) {
    this.work = work;
    this.#onKeep = onKeep;
    fileList.onchange = () => this.#showFile(fileList.value);
    kindList.onchange = () => this.#change({ kind: /** @type {Work["kind"]} */ (kindList.value) });
    for (const field of projectOptions)
      field.onchange = () =>
        this.#change({ options: { ...this.work.options, [field.name]: field.value } });
    byId("new-file", HTMLElement).onclick = () => this.#askForFile();
    byId("delete-file", HTMLElement).onclick = () => this.#deleteFile();
    byId("check", HTMLElement).onclick = () => this.#check();
    byId("match", HTMLElement).onclick = () => this.#playMatch();
    this.open(work, template);
  }

  /**
   * @param {Work} work
   * @param {Template | undefined} template
   */
  open(work, template) {
    this.work = work;
    this.#template = template;
    kindList.value = document.body.dataset.kind = work.kind;
    for (const field of projectOptions) field.value = work.options[field.name] ?? "";
    set(byId("check", HTMLElement), { hidden: work.kind !== "player" && !template?.lab });
    set(byId("lesson", HTMLElement), { hidden: !template, href: template?.lesson });
    showReport("");
    opponents.replaceChildren();
    this.#showProblems([]);
    this.#listFiles();
    this.bench.restart();
    this.#build();
  }

  /**
   * Takes the same work, as another tab has changed it.
   * @param {Work} work
   */
  follow(work) {
    const setupOf = (/** @type {Work} */ { kind, options }) => JSON.stringify([kind, options]);
    if (setupOf(work) !== setupOf(this.work)) return this.open(work, this.#template);
    this.work = work;
    this.#listFiles();
    this.#buildSoon();
  }

  #listFiles(wanted = this.#view.path) {
    const paths = Object.keys(this.work.files).sort();
    const first =
      paths.find((path) => /top\.s?v$/i.test(path)) ?? paths.find((path) => SOURCE.test(path));
    const path = paths.includes(wanted) ? wanted : (first ?? paths[0]);
    this.#view.forgetFiles();
    fileList.replaceChildren(...paths.map((each) => new Option(each, each)));
    this.#showFile(path);
  }

  /** @param {string} path */
  #showFile(path) {
    const contents = this.work.files[path];
    const text = textIn(contents);
    const shown = text ?? new TextDecoder().decode(/** @type {Uint8Array} */ (contents));
    this.#view.show(path, shown, text === undefined);
    set(byId("read-only", HTMLElement), { hidden: text !== undefined });
    this.#view.mark(this.#problems);
    fileList.value = path;
  }

  /** @param {string} text */
  #edit(text) {
    this.work.files[this.#view.path] = text;
    this.#keepAndBuild();
  }

  #abandonRequest() {
    this.#request.abort();
    if (report.getAttribute("aria-busy") === "true") showReport("");
  }

  #keepAndBuild() {
    this.#onKeep(keepWork(this.work));
    this.#buildSoon();
  }

  #buildSoon() {
    this.#abandonRequest();
    clearTimeout(this.#timer);
    showStatus("building", "Building…");
    this.#timer = window.setTimeout(() => this.#build(), QUIET_MS);
  }

  /** @param {Partial<Work>} changes */
  #change(changes) {
    this.open(Object.assign(this.work, changes), this.#template);
    this.#onKeep(keepWork(this.work));
  }

  #askForFile() {
    const path = plainPath(prompt("The new file's name, such as adder.v") ?? "");
    if (path && !Object.hasOwn(this.work.files, path)) this.#addFile(path, "");
    if (path) this.#showFile(path);
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  #addFile(path, text) {
    this.work.files[path] = text;
    this.#listFiles(path);
    this.#keepAndBuild();
  }

  #deleteFile() {
    if (fileList.length === 1 || !confirm(`Delete ${this.#view.path}?`)) return;
    delete this.work.files[this.#view.path];
    this.#listFiles();
    this.#keepAndBuild();
  }

  /**
   * Ends the request before it. Rejects with a message for the person, unless it is itself ended.
   * @param {string} route
   * @param {(ask: (command?: object) => Promise<any>) => Promise<void>} use
   * @param {(message: string) => void} onError
   */
  async #perform(route, use, onError) {
    this.#request.abort();
    const { signal } = (this.#request = new AbortController());
    const { title, kind, options, files } = this.work;
    const work = { folder: plainPath(title) || "design", files, lab: this.#template?.lab ?? {} };
    const design = { ...options, kind, machine: this.#template?.machine ?? "" };
    try {
      await use((command) =>
        this.bench.ask(route, command ?? design, signal, command ? undefined : work),
      );
    } catch (error) {
      if (!signal.aborted) onError(/** @type {Error} */ (error).message);
    }
  }

  #build() {
    clearTimeout(this.#timer);
    showStatus("building", "Building…");
    const build = async (/** @type {() => Promise<any>} */ ask) => {
      const { ok, problems, opponents: names } = await ask();
      this.#showProblems(problems);
      if (opponents.length === 0)
        opponents.append(...names.map((/** @type {string} */ name) => new Option(name)));
      showStatus(ok ? "ready" : "broken", ok ? "It is on the board." : "It has an error.");
    };
    return (this.#building = this.#perform("build", build, (message) =>
      showStatus("broken", message),
    ));
  }

  /** A check or a match is of the text as it stands, so it waits for that to be built. */
  async #built() {
    await (this.#request.signal.aborted ? this.#build() : this.#building);
  }

  /** @param {Problem[]} problems */
  #showProblems(problems) {
    this.#problems = problems.map((each) => ({ ...each, file: plainPath(each.file) }));
    this.#view.mark(this.#problems);
    const items = this.#problems.map(({ severity, file, line, message, fix }) => {
      const place = html("button", {}, line ? `${file}, line ${line}` : file);
      place.onclick = () => {
        this.#showFile(file);
        this.#view.goTo(line);
      };
      const words = withCode(` ${message}${fix && `. Fix: ${fix}`}`);
      return html(
        "li",
        { class: severity },
        Object.hasOwn(this.work.files, file) ? place : "",
        ...words,
      );
    });
    byId("problems", HTMLElement).replaceChildren(...items);
  }

  async #check() {
    showReport("Checking…", true);
    await this.#built();
    const check = async (/** @type {() => Promise<any>} */ ask) => showReport((await ask()).text);
    await this.#perform("check", check, showReport);
  }

  async #playMatch() {
    showReport("Playing…", true);
    await this.#built();
    if (status.dataset.state !== "ready")
      return showReport("There is no match until the player builds.");
    const games = Number(byId("games", HTMLSelectElement).value);
    const play = async (/** @type {(command: object) => Promise<any>} */ ask) => {
      for (let step = await ask({ opponent: opponents.value, games }); ; step = await ask({})) {
        showReport(step.text, !step.done);
        if (step.done) return;
      }
    };
    await this.#perform("match", play, showReport);
  }
}
