#!/usr/bin/env node
// Measures the browser panel: its delays, and what it costs while it is open and idle. Linux only.
//
//   GAMECHIP=build/gamechip bench/panel.mjs [IDLE_SECONDS [MACHINE...]]
import { setTimeout as sleep } from "node:timers/promises";
import { action, control, launch, playOn, reads, withPage } from "../tests/web/browser.js";
import { allMachines } from "../tests/web/program.js";
import { usageOf } from "./processes.mjs";

/** @import { Browser, Page } from "playwright-core" */
/** @import { Server } from "../tests/web/browser.js" */
/** @import { Waves } from "../web/protocol.js" */

const CLICKS = 60;

/**
 * Runs in the page, and times the next click on a switch that lights or darkens the ADD LED.
 *
 * `answered` is when the program's reply began to arrive, which it sends after moving the pin.
 * `first` is the end of the first frame in which the LED's brightness differs, and `half` of the
 * first in which it is halfway. `epoch` is the page's time at simulated time 0, by the quickest
 * message.
 * @returns {Promise<{clicked: number, answered: number, first: number, half: number, epoch: number}>}
 */
function timeNextClick() {
  return new Promise((resolve) => {
    const times = { clicked: NaN, answered: NaN, first: NaN, half: NaN, epoch: Infinity };
    performance.clearResourceTimings();
    addEventListener("pointerdown", (event) => (times.clicked = event.timeStamp), { once: true });
    const socket = new WebSocket(`ws://${location.host}/events`);
    socket.onmessage = ({ data, timeStamp }) => {
      const { type, time } = JSON.parse(data);
      if (type === "signals") times.epoch = Math.min(times.epoch, timeStamp - 1000 * time);
    };
    const finish = () => {
      socket.close();
      const [reply] = performance.getEntriesByName(`${location.origin}/api/operate`);
      resolve({
        ...times,
        answered: /** @type {PerformanceResourceTiming} */ (reply).responseStart,
      });
    };

    const led = /** @type {Element} */ (document.querySelector('#board [data-part="ADD"]'));
    /** @type {(attribute: string) => Promise<number>} */
    const paintedAfter = async (attribute) => {
      await new Promise((changed) => {
        new MutationObserver((_, watch) => changed(watch.disconnect())).observe(led, {
          subtree: true,
          attributeFilter: [attribute],
        });
      });
      await new Promise(requestAnimationFrame);
      await new Promise((afterPaint) => setTimeout(afterPaint));
      return performance.now();
    };
    Promise.all([paintedAfter("opacity"), paintedAfter("data-text")]).then(([first, half]) => {
      Object.assign(times, { first, half });
      setTimeout(finish, 500);
    });
  });
}

/** @param {number[]} milliseconds */
function summarise(milliseconds) {
  const sorted = [...milliseconds].sort((a, b) => a - b);
  const at = (/** @type {number} */ share) =>
    Math.round(sorted[Math.floor(share * (sorted.length - 1))]);
  return { "median ms": at(0.5), "95th percentile ms": at(0.95), "worst ms": at(1) };
}

/**
 * @param {Page} page
 * @param {Server} server
 */
async function measureDelays(page, server) {
  await action(page, "continue").click();
  await reads(page, "STATE", "1");
  await sleep(1000);
  const { blocks } = (await server.state()).machine.inspector;
  const leds = blocks.flatMap((block) => block.probes).find(({ name }) => name === "LD");

  const [toPin, toFirst, toHalf] = /** @type {number[][]} */ ([[], [], []]);
  for (let click = 0; click < CLICKS; ++click) {
    const timing = page.evaluate(timeNextClick);
    await sleep(100);
    await control(page, "SW0").click();
    const { clicked, answered, first, half, epoch } = await timing;
    /** @type {Waves} */
    const { waves } = await (
      await fetch(`${server.url}api/waves?probes=${leds?.id}&span=5s`)
    ).json();
    toPin.push(answered - clicked);
    const pinMoved = epoch + 1000 * Number(waves[0].changes.at(-1)?.[0]);
    toFirst.push(first - pinMoved);
    toHalf.push(half - pinMoved);
  }
  console.table({
    "click to pin": summarise(toPin),
    "pin to picture": summarise(toFirst),
    "pin to half brightness": summarise(toHalf),
  });
}

/**
 * @param {Browser} browser
 * @param {Page} page
 * @param {number} pid
 */
async function usage(browser, page, pid) {
  const { seconds: program, mebibytes: resident } = usageOf(pid);
  const tab = await page.context().newCDPSession(page);
  await tab.send("HeapProfiler.collectGarbage");
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send("SystemInfo.getProcessInfo");
  return {
    seconds: performance.now() / 1000,
    program,
    browser: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    resident,
    heap: (await tab.send("Runtime.getHeapUsage")).usedSize / 2 ** 20,
  };
}

/**
 * Leaves a game open after its first moves.
 * @param {Browser} browser
 * @param {string} machine
 * @param {number} seconds
 */
async function measureIdling(browser, machine, seconds) {
  let row = {};
  await withPage(browser, { options: [machine, "--seed", "3"] }, async (page, server) => {
    await playOn(page, server, 2);
    await sleep(3000);
    const start = await usage(browser, page, server.pid);
    await sleep(1000 * seconds);
    const end = await usage(browser, page, server.pid);
    const share = (/** @type {"program" | "browser"} */ who) =>
      Number(((100 * (end[who] - start[who])) / (end.seconds - start.seconds)).toFixed(1));
    const drift = (/** @type {"resident" | "heap"} */ what) =>
      `${start[what].toFixed(1)} to ${end[what].toFixed(1)}`;
    row = {
      "program % of a core": share("program"),
      "program MiB": drift("resident"),
      "Chromium % of a core": share("browser"),
      "page heap MiB": drift("heap"),
    };
  });
  return row;
}

const [seconds = "30", ...given] = process.argv.slice(2);
const machines = given.length > 0 ? given : (await allMachines()).map(({ name }) => name);
const browser = await launch();
try {
  await withPage(browser, { options: ["ppm"] }, measureDelays);
  /** @type {Record<string, object>} */
  const rows = {};
  for (const name of machines) rows[name] = await measureIdling(browser, name, Number(seconds));
  console.table(rows);
} finally {
  await browser.close();
}
