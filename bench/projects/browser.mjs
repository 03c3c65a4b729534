#!/usr/bin/env node
// Plays each project of a folder in Chromium, and measures what its user would see. Linux only.
//
//   GAMECHIP=build/gamechip bench/projects/browser.mjs FOLDER [LIST.tsv] [--seconds 20] [--only TEXT]
//
// FOLDER and LIST are as for survey.sh. Each project is copied, and the copy is played. The columns:
//
//   first s     From `play` to the first picture, with an empty cache and a browser that is open.
//               For a design with no monitor, it is the time until the board is drawn.
//   save s      From a save to the same. The cache is emptied first, so every step of the build
//               runs again, as it does after a change to the logic.
//   real time % Simulated time over wall time, during --seconds.
//   pictures/s  Those that the page drew meanwhile. A picture that stays the same is sent only
//               once, so a design that stands still has its controls tried until it moves.
//   best /s     The same, in the best second. A game that is soon over moves only at first.
//   core %      The processor time of the program and its children; the browser's is left out.
//   MiB         Their resident memory at the start, and after each quarter of --seconds.
import { appendFileSync, cpSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { LAPTOP, control, launch } from "../../tests/web/browser.js";
import { scratchFolder, serve } from "../../tests/web/program.js";
import { usageOf } from "../processes.mjs";

/** @import { Browser, Page } from "playwright-core" */
/** @import { Server } from "../../tests/web/browser.js" */

/**
 * @typedef {{name: string, subfolder: string, top?: string, pins?: string}} Entry
 * @typedef {{board: number, pictures: number[]}} Drawn When, as Date.now() tells it.
 * @typedef {{first: number, save: number, speed: number, core: number, memory: number[],
 *   pictures?: {mean: number, best: number}}} Result
 */

const PATIENCE_MS = 120_000;

/** Runs in the page, and notes when the board was last built, and each picture drawn since. */
function watchDrawing() {
  /** @type {Drawn} */
  const drawn = { board: 0, pictures: [] };
  Object.assign(window, { drawn });
  const { putImageData } = CanvasRenderingContext2D.prototype;
  /** @param {any[]} given */
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    Reflect.apply(putImageData, this, given);
    if (this.canvas.isConnected) drawn.pictures.push(Date.now());
  };
  addEventListener("DOMContentLoaded", () =>
    new MutationObserver(() => Object.assign(drawn, { board: Date.now(), pictures: [] })).observe(
      /** @type {Element} */ (document.getElementById("board")),
      { childList: true },
    ),
  );
}

/**
 * @param {Page} page
 * @returns {Promise<Drawn>}
 */
const drawnIn = (page) => page.evaluate("drawn");

/**
 * The seconds from `start` until the page shows a design that was built after it.
 * @param {Page} page
 * @param {number} start
 * @param {boolean} hasMonitor
 */
async function secondsToPicture(page, start, hasMonitor) {
  for (; Date.now() < start + PATIENCE_MS; await sleep(100)) {
    const { board, pictures } = await drawnIn(page);
    const shown = hasMonitor ? pictures[0] : board;
    if (board > start && shown) return (shown - start) / 1000;
  }
  throw new Error(`no picture within ${PATIENCE_MS / 1000} s`);
}

/**
 * Works one control after another, until the picture moves by itself.
 * @param {Page} page
 */
async function setMoving(page) {
  const isMoving = async () => {
    const start = Date.now();
    await sleep(400);
    return (await drawnIn(page)).pictures.filter((time) => time > start).length > 2;
  };
  const names = await page
    .locator("[data-binds]")
    .evaluateAll((all) => all.map((each) => each.getAttribute("data-binds") ?? ""));
  for (const name of names) {
    if (await isMoving()) return;
    await control(page, name).click({ delay: 100 });
  }
}

/**
 * @param {Page} page
 * @param {Server} server
 * @param {number} seconds
 */
async function watch(page, server, seconds) {
  const sample = async () => ({
    simulated: (await server.state()).signals.time,
    wall: Date.now(),
    ...usageOf(server.pid),
  });
  const samples = [await sample()];
  while (samples.length <= 4) samples.push(await sleep(250 * seconds).then(sample));
  const [start, end] = [samples[0], samples[4]];
  const wall = (end.wall - start.wall) / 1000;
  const times = (await drawnIn(page)).pictures.filter((at) => at > start.wall && at <= end.wall);
  let best = 0;
  for (let first = 0, last = 0; last < times.length; ++last) {
    while (times[first] <= times[last] - 1000) ++first;
    best = Math.max(best, last - first + 1);
  }
  return {
    speed: (end.simulated - start.simulated) / wall,
    core: (end.seconds - start.seconds) / wall,
    memory: samples.map(({ mebibytes }) => mebibytes),
    pictures: { mean: times.length / wall, best },
  };
}

/**
 * The source files that declare the module.
 * @param {string} folder
 * @param {string} top
 */
function filesOf(folder, top) {
  const declaration = new RegExp(`\\b(module|entity)\\s+${top}\\b`, "i");
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => path.join(folder, name))
    .filter((file) => /\.(s?v|vf|vhdl?|vhf)$/i.test(file) && statSync(file).isFile())
    .filter((file) => declaration.test(readFileSync(file, "latin1")));
}

/**
 * @param {Browser} browser
 * @param {string} original
 * @param {Entry} entry
 * @param {number} seconds
 * @returns {Promise<Result>}
 */
async function measure(browser, original, { name, subfolder, top, pins }, seconds) {
  const scratch = scratchFolder();
  const [copy, cache] = [path.join(scratch, name), path.join(scratch, "cache")];
  cpSync(original, copy, { recursive: true });
  process.env.XDG_CACHE_HOME = cache;
  const project = path.join(copy, subfolder);
  const page = await browser.newPage(LAPTOP);
  await page.addInitScript(watchDrawing);

  let start = 0;
  const fromCold = () => {
    rmSync(cache, { recursive: true, force: true });
    start = Date.now();
  };
  /** @type {Server | undefined} */
  let server;
  try {
    fromCold();
    server = await serve(project).catch((refusal) => {
      if (!top || !pins) throw refusal;
      fromCold();
      return serve(project, "--top", top, "--pins", path.join(project, pins));
    });
    await page.goto(server.url);
    const { machine } = await server.state();
    const hasMonitor = machine.board.parts.some(({ kind }) => kind === "monitor");
    const first = await secondsToPicture(page, start, hasMonitor);
    if (hasMonitor) await setMoving(page);
    const { pictures, ...steady } = await watch(page, server, seconds);

    const sources = filesOf(copy, machine.name);
    fromCold();
    for (const file of sources) appendFileSync(file, "\n");
    const save = await secondsToPicture(page, start, hasMonitor);
    return { first, save, ...steady, pictures: hasMonitor ? pictures : undefined };
  } finally {
    await page.close();
    await server?.stop();
    rmSync(scratch, { recursive: true });
  }
}

/**
 * @param {string} folder
 * @param {string | undefined} list
 * @returns {Entry[]}
 */
function entriesOf(folder, list) {
  if (!list) {
    const folders = readdirSync(folder, { withFileTypes: true }).filter((e) => e.isDirectory());
    return folders.map(({ name }) => ({ name, subfolder: "." }));
  }
  const lines = readFileSync(list, "utf8").trim().split(/\r?\n/).slice(1);
  return lines.map((line) => {
    const [repository, , subfolder, , , top, pins] = line.split("\t");
    return { name: repository.replace("/", "+"), subfolder, top, pins };
  });
}

/** @param {Result} result */
function columnsOf({ first, save, speed, pictures, core, memory }) {
  return [
    ...[first, save, 100 * speed].map((value) => value.toFixed(1)),
    pictures?.mean.toFixed(1) ?? "-",
    pictures?.best ?? "-",
    Math.round(100 * core),
    memory.map(Math.round).join(" "),
  ];
}

/** @param {Result[]} results */
function summarise(results) {
  const median = (/** @type {"first" | "save"} */ what) => {
    const sorted = results.map((result) => result[what]).sort((a, b) => a - b);
    return ((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2).toFixed(1);
  };
  const [video, plain] = [true, false].map((has) => results.filter((r) => !!r.pictures === has));
  const keepsTime = (/** @type {Result} */ { speed }) => speed >= 0.98;
  const best = video.filter(keepsTime).map(({ pictures }) => pictures?.best ?? 0);
  const light = plain.filter((result) => keepsTime(result) && result.core <= 0.2);
  const most = Math.max(...results.flatMap(({ memory }) => memory));
  return `Medians: ${median("first")} s to the first picture (target 5), ${median("save")} s after a save (3).
With video: ${best.length} of ${video.length} keep real time (target 80%), and ${best.filter((count) => count >= 20).length} of those drew 20 pictures in a second.
Without: ${light.length} of ${plain.length} keep real time on a fifth of a core (target 90%).
Most memory: ${Math.round(most)} MiB (target 300 MB).`;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: "string" }, only: { type: "string" } },
});
const [folder, list] = positionals;
const seconds = Number(values.seconds ?? 20);
if (!folder || !(seconds > 0)) {
  console.error("usage: browser.mjs FOLDER [LIST.tsv] [--seconds N] [--only TEXT]");
  process.exit(2);
}

console.log("project\tfirst s\tsave s\treal time %\tpictures/s\tbest /s\tcore %\tMiB");
/** @type {Result[]} */
const results = [];
const browser = await launch();
try {
  for (const entry of entriesOf(folder, list)) {
    if (!entry.name.includes(values.only ?? "")) continue;
    try {
      const result = await measure(browser, path.join(folder, entry.name), entry, seconds);
      results.push(result);
      console.log([entry.name, ...columnsOf(result)].join("\t"));
    } catch (error) {
      console.log(`${entry.name}\t${String(error).split("\n")[0]}`);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
}
if (results.length > 0) console.log(summarise(results));
