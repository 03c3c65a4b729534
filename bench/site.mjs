#!/usr/bin/env node
// Times the static site in Chromium, and runs projects in it beside the installed program. Linux only.
//
//   TEST_SITE=build/site bench/site.mjs [PROJECT...]
//
// For each project it prints the time of its build; its share of real time on the site; its speed in
// both, as simulated time over processor time with the page open; and whether every signal is the same
// in both after 3 ms. It fails if a target is missed.
import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { LAPTOP, action, launch, withPage } from "../tests/web/browser.js";
import { eventually, serve } from "../tests/web/program.js";
import { SITE, serveSite } from "../tests/web/site.js";
import { built, openFile, replaceText, signalsAfter, zipOf } from "../tests/web/site/editing.js";
import { threadSeconds, usageOf } from "./processes.mjs";

/** @import { Server } from "../tests/web/browser.js" */

const EXAMPLE = "examples/breakout";
const EDITOR = { options: ["editor.html"] };
const browser = await launch();

/**
 * @param {string} line
 * @param {boolean} isMet
 */
function report(line, isMet) {
  console.log(line + (isMet ? "" : "  MISSED"));
  if (!isMet) process.exitCode = 1;
}

/** @param {() => Promise<unknown>} job */
async function secondsOf(job) {
  const start = performance.now();
  await job();
  return (performance.now() - start) / 1000;
}

async function timeFirstMove() {
  const site = await serveSite();
  const page = await browser.newPage({ ...LAPTOP, serviceWorkers: "block" });
  let bytes = 0;
  page.on("request", (request) => {
    const file = request.url().slice(site.url.length) || "index.html";
    bytes += gzipSync(readFileSync(path.join(String(SITE), file)), { level: 6 }).length;
  });
  const firstMove = async (/** @type {typeof page} */ on) => {
    await on.goto(site.url);
    await on.locator('[data-machine="ppm"]').click();
    await action(on, "continue").waitFor();
  };
  await firstMove(page);
  await page.close();
  const fresh = await browser.newPage(LAPTOP);
  const seconds = await secondsOf(() => firstMove(fresh));
  await fresh.close();
  await site.stop();
  report(`first move: ${(bytes / 1e6).toFixed(2)} MB with gzip (3 MB)`, bytes <= 3e6);
  report(`first move: ${seconds.toFixed(2)} s (2 s)`, seconds <= 2);
}

/** @type {import("../tests/web/browser.js").Visit} */
async function timeEdits(page) {
  console.log(
    `first build, with Yosys's loading: ${(await secondsOf(() => built(page))).toFixed(2)} s`,
  );
  for (const [id, file, number] of [
    ["step3_code", "examples/lab/step3_code.v", /4'd\d/],
    ["breakout", `${EXAMPLE}/breakout.v`, /SPEED = \d/],
  ]) {
    await page.selectOption("#design", String(id));
    await built(page);
    await page.selectOption("#file", path.basename(String(file)));
    const text = readFileSync(String(file), "utf8");
    const times = [];
    for (const digit of [2, 3, 5, 6, 7]) {
      const edited = text.replace(number, (old) => old.slice(0, -1) + digit);
      if (edited === text) continue;
      times.push(await secondsOf(() => replaceText(page, edited).then(() => built(page))));
    }
    const median = times.sort((a, b) => a - b)[times.length >> 1];
    report(`from an edit to playing ${id}: ${median.toFixed(2)} s (1 s)`, median < 1);
  }
}

/**
 * @param {Server} server
 * @param {() => number} processorSeconds
 */
async function play(server, processorSeconds) {
  const now = async () => [
    (await server.state()).signals.time,
    processorSeconds(),
    performance.now() / 1000,
  ];
  await eventually(async () =>
    (await now())[0] > 0 ? null : Promise.reject(new Error("it has not begun")),
  );
  await sleep(1000);
  const before = await now();
  await sleep(3000);
  const [simulated, processor, wall] = (await now()).map((each, at) => each - before[at]);
  return {
    speed: simulated / processor,
    share: simulated / wall,
    signals: await signalsAfter(server, 3),
  };
}

/** @param {string} folder */
async function compare(folder) {
  const server = await serve(folder);
  const watcher = await browser.newPage(LAPTOP);
  await server.show(watcher);
  const native = await play(server, () => usageOf(server.pid).seconds).finally(server.stop);
  await watcher.close();

  await withPage(browser, EDITOR, async (page, site) => {
    await built(page);
    await openFile(page, "project.zip", zipOf(folder));
    const build = await secondsOf(() => built(page, "ready", 150_000));
    const { speed, share, signals } = await play(site, () =>
      threadSeconds(process.pid, "DedicatedWorker"),
    );
    const isSame = isDeepStrictEqual(signals, native.signals);
    report(
      `${folder}: built in ${build.toFixed(1)} s; ${Math.round(100 * share)}% of real time; speed ` +
        `${speed.toFixed(2)} against ${native.speed.toFixed(2)}, which is ` +
        `${(speed / native.speed).toFixed(2)} (0.5); ${isSame ? "same" : "DIFFERENT"}`,
      isSame && speed >= native.speed / 2 && (folder !== EXAMPLE || share > 0.98),
    );
  });
}

const projects = process.argv.slice(2);
if (projects.length === 0) {
  await timeFirstMove();
  await withPage(browser, EDITOR, timeEdits);
  projects.push(EXAMPLE);
}
for (const folder of projects)
  await compare(folder).catch((error) =>
    report(`${folder}: ${error.message.slice(0, 300)}`, false),
  );
await browser.close();
