// What happens when: the order of input, stepping, the clock that nobody sees, and long waves.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { AT_ONCE, action, control, load, pages, reads, says, settled } from "./browser.js";
import { eventually } from "./program.js";
import { notOnSite } from "./site.js";

/** @import { Page } from "playwright-core" */
/** @import { Server } from "./browser.js" */

const TWO_AT_NIM = ["nim", "--set", "mode=two-players"];

/** @param {Page} page */
async function pause(page) {
  await page.locator("#pause").click();
  await page.locator("#paused").waitFor();
}

/**
 * Waits until that much simulated time has passed.
 * @param {Server} server
 * @param {number} seconds
 */
async function runFor(server, seconds) {
  const now = async () => (await server.state()).signals.time;
  const end = (await now()) + seconds;
  await eventually(async () => assert.ok((await now()) >= end));
}

/**
 * Waits until simulated time stands still.
 * @param {Server} server
 */
const standsStill = (server) =>
  eventually(async () => {
    const { time } = (await server.state()).signals;
    await sleep(500);
    assert.equal((await server.state()).signals.time, time);
  });

describe("input and time in the page", AT_ONCE, () => {
  const open = pages();

  it("keeps the order of presses and clicks that are made while paused", () =>
    open(TWO_AT_NIM, async (page) => {
      await pause(page);
      for (const name of ["TAKE1", "TAKE1", "TAKE1", "DONE"]) await control(page, name).click();
      await action(page, "2-1").click();
      await action(page, "3-2").click();
      await page.locator("#resume").click();
      await says(page.locator("#log"), /3 from stack 1.*1 from stack 2.*2 from stack 3/);
    }));

  it("keeps apart the moves that are typed before the program has answered", () =>
    open(TWO_AT_NIM, async (page) => {
      // One script runs to its end before any answer can be read.
      await page.locator("#entry").evaluate((/** @type {HTMLInputElement} */ field) => {
        for (const move of ["1-3", "2-1", "3-2"]) {
          field.value += move;
          field.form?.requestSubmit();
        }
      });
      await says(page.locator("#log"), /3 from stack 1.*1 from stack 2.*2 from stack 3/);
    }));

  /** @type {Record<string, (page: Page) => Promise<unknown>>} */
  const replacements = {
    "a load": (page) => load(page, "nim.jsonl", Buffer.from('{"game":"nim","moves":[]}')),
    "a change of setting": (page) => page.locator("#setting-rule").selectOption("misere"),
    "an undo": (page) => page.locator("#undo").click(),
    "a new game": async (page) => {
      await action(page, "new").click();
      await action(page, "3-3").click();
      await page.locator("#resume").click();
    },
  };
  for (const [name, replace] of Object.entries(replacements)) {
    it(`drops the clicks that were waiting at ${name}`, () =>
      open(TWO_AT_NIM, async (page, server) => {
        await page.locator("#setting-player").selectOption("random"); // So that Undo has a step.
        await page.locator("#undo:not([aria-disabled])").waitFor();
        await pause(page);
        await action(page, "1-1").click();
        await action(page, "2-2").click();
        await replace(page);
        await page.locator("#paused").waitFor({ state: "hidden" });
        await settled(server);
        await runFor(server, 1);
        assert.deepEqual((await settled(server)).log, []);
      }));
  }

  it('counts each quick click on "Earlier guess"', () =>
    open(["mastermind"], async (page) => {
      const moves = ["1234", "1235", "1236", "1237"];
      const game = { game: "mastermind", setup: { secret: "7654" }, moves };
      await load(page, "four.jsonl", Buffer.from(JSON.stringify(game)));
      await action(page, "earlier").click({ clickCount: 3 });
      await page.locator('#board [data-text*="1: 1234"]').waitFor();
    }));

  it("ends a step by a move with the new digit lit", () =>
    open(["ppm", "--set", "digits=5123"], async (page, server) => {
      await action(page, "continue").click();
      await action(page, "d0").waitFor();
      await settled(server);
      await pause(page);
      await action(page, "d0").click();
      await page.locator("#step-move").click();
      await says(page.locator("#log"), /put 5 on PD0/);
      await standsStill(server);
      await reads(page, "DISPLAY", "0005");
    }));

  it(
    "holds checkers' clock while no page shows the board",
    notOnSite("each page has its own board"),
    () =>
      open(["checkers"], async (page, server) => {
        // A browser that is being driven never hides a tab, so this does what it would do.
        const hide = (/** @type {boolean} */ value) =>
          page.evaluate((hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
          }, value);
        await hide(true);
        await standsStill(server);
        await hide(false);
        await runFor(server, 1);

        await page.getByRole("link", { name: "Machines" }).click();
        await standsStill(server);
        const second = await page.context().newPage();
        await second.goto(server.url);
        await runFor(server, 1);
        await second.close();
        await standsStill(server);
      }),
  );

  it("says so where a fast wave has too many changes to show", () =>
    open(["mastermind"], async (page) => {
      await page.getByRole("tab", { name: "Waves" }).click();
      await page.getByLabel("Time span").selectOption("20");
      await page.getByLabel("Add a signal").selectOption({ label: "AN_N" });
      await says(page.locator('#wave-plot [data-wave="AN_N"]'), /too many changes/);
      await page.getByLabel("Time span").selectOption("0.5");
      await page.locator("#wave-plot .gap").first().waitFor({ state: "detached" });
    }));
});
