// Runs the program, and answers its page.
// @ts-expect-error Emscripten writes it.
import loadProgram from "./gamechip.js";
import { SavedGames } from "./games.js";
import { Jobs } from "./jobs.js";
import { libraryServices, linkerServices } from "./services.js";

/** @import { Answer, Files, FromWorker, Options, Question, Runtime, Service, ToWorker } from "./messages.js" */

const FRAME_MS = 8;
const SLOW_PERIOD_MS = 100;

const tell = (/** @type {FromWorker} */ message) => postMessage(message);
const jobs = new Jobs();
/** @type {Record<string, Service>} What src/site/host.hpp can ask for. */
const services = {
  ...libraryServices,
  ...jobs.services,
  post_text: (_, bytes) => tell({ kind: "message", data: new TextDecoder().decode(bytes) }),
  post_bytes: (_, { buffer }) =>
    postMessage({ kind: "message", data: buffer }, { transfer: [buffer] }),
  crash: (cause) => tell({ kind: "crash", cause }),
};
/** @type {Runtime} */
let runtime;
/** @type {SavedGames} */
let games;

/** @param {Options} options */
async function start(options) {
  // Emscripten's own fetch complains to the console where a host does not know the file's type.
  const wasmBinary = await (await fetch("gamechip.wasm")).arrayBuffer();
  runtime = await loadProgram({ services, wasmBinary });
  Object.assign(services, linkerServices(runtime), { options: () => JSON.stringify(options) });
  games = await SavedGames.takeOver(runtime.FS);
  tell({ kind: "ready" });
}

/** A timer waits at least 4 ms, so a board that is behind goes on by a message to itself. */
function run() {
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  let lastSlow = last;
  const frame = () => {
    const now = performance.now();
    runtime._site_advance(now - last, FRAME_MS);
    last = now;
    if (now - lastSlow > SLOW_PERIOD_MS) {
      lastSlow = now;
      tell({ kind: "alive" });
      games.keepUp();
    }
    const rest = now + FRAME_MS - performance.now();
    if (rest > 2) setTimeout(frame, rest);
    else port2.postMessage(null);
  };
  port1.onmessage = frame;
  frame();
}

/** @param {string} path */
function removeTree(path) {
  const { FS } = runtime;
  if (!FS.analyzePath(path).exists) return;
  if (!FS.isDir(FS.stat(path).mode)) return FS.unlink(path);
  for (const name of FS.readdir(path).slice(2)) removeTree(`${path}/${name}`);
  FS.rmdir(path);
}

/**
 * @param {string} folder
 * @param {Files} files
 */
function writeFiles(folder, files) {
  runtime.FS.mkdirTree(folder);
  for (const [name, contents] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    runtime.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    runtime.FS.writeFile(path, contents);
  }
}

/** @param {NonNullable<Question["work"]>} work */
function replaceWork({ folder, files, lab }) {
  runtime.FS.chdir("/");
  ["/work", "/lab"].forEach(removeTree);
  writeFiles("/lab", lab);
  writeFiles(`/work/${folder}`, files);
  runtime.FS.chdir(`/work/${folder}`);
  jobs.forgetOld();
}

/**
 * @param {Question} question
 * @returns {Answer}
 */
function answer({ route, method, body, work, finished }) {
  try {
    if (work) replaceWork(work);
  } catch (error) {
    if (!(error instanceof runtime.FS.ErrnoError)) throw error;
    const body = JSON.stringify({ error: "A file has a folder's name, or a name is too long." });
    return { status: 400, type: "", download_as: "", body: new TextEncoder().encode(body) };
  }
  if (finished) jobs.add(finished);
  const { pathname: path, searchParams } = new URL(route, "http://site/api/");
  /** @type {Answer} */
  let reply = { status: 202, type: "", download_as: "", body: new Uint8Array() };
  services.request = () =>
    JSON.stringify({ method, path, query: Object.fromEntries(searchParams) });
  services.request_body = () => body;
  services.respond = (head, bytes) => void (reply = { ...JSON.parse(head), body: bytes });
  runtime._site_answer();

  if (route === "save-wiring" && reply.status === 200)
    tell({ kind: "wiring", text: runtime.FS.readFile("gamechip.toml", { encoding: "utf8" }) });
  return { ...reply, job: jobs.takePending() };
}

onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === "start") start(data.options).catch(reportError);
  if (data.kind === "run") run();
  if (data.kind === "question")
    tell({ kind: "answer", id: data.id, answer: answer(data.question) });
};
