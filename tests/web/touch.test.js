// Fingers on a phone: scrolling, holding and dragging.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  AT_ONCE,
  PHONE,
  commandsOf,
  control,
  fingers,
  middle,
  notInFirefox,
  pages,
  playOn,
  reads,
  says,
  settled,
  stopClock,
  tap,
} from "./browser.js";
import { allMachines, eventually } from "./program.js";
import { middleOf, tileOf } from "./screen.js";

/** @import { Page } from "playwright-core" */
/** @import { Point } from "./engine.js" */
/** @import { Visit } from "./browser.js" */

const machines = await allMachines();

/**
 * Moves a finger that is down, in steps.
 * @param {Awaited<ReturnType<typeof fingers>>} finger
 * @param {Point} from
 * @param {Point} to
 */
async function slide(finger, [x, y], [toX, toY]) {
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await finger.move([x + share * (toX - x), y + share * (toY - y)]);
  }
}

/**
 * Swipes up from a control, as one does to scroll down.
 * @param {Page} page
 * @param {string} name
 * @param {number} restMs How long the finger rests first, by the page's stopped clock.
 */
async function swipeFrom(page, name, restMs) {
  await control(page, name).evaluate((node) => node.scrollIntoView({ block: "center" }));
  const [x, y] = await middle(control(page, name));
  const finger = await fingers(page);
  await finger.down([x, y]);
  await page.clock.runFor(restMs);
  await slide(finger, [x, y], [x, y - 120]);
  await finger.up();
}

describe("a finger", AT_ONCE, () => {
  const openOn = pages();
  /** @type {(options: string[], use: Visit) => Promise<void>} */
  const open = (options, use) => openOn(options, use, PHONE);

  for (const { name } of machines) {
    it(`that swipes from a control of ${name} works none`, () =>
      open([name, "--seed", "5"], async (page, server) => {
        await playOn(page, server, 2);
        const { reset } = await settled(server);
        const first = await page.locator("[data-control]").first().getAttribute("data-control");
        await stopClock(page);
        const commands = await commandsOf(page);
        await swipeFrom(page, first ?? "", 100);
        await swipeFrom(page, reset, 2000);
        await page.clock.runFor(2000);
        assert.deepEqual(await commands(), []);
      }));
  }

  it("that swipes from a button scrolls", notInFirefox("its driven touches never scroll"), () =>
    open(["tictactoe"], async (page) => {
      await stopClock(page);
      await swipeFrom(page, "KEY5", 0);
      await eventually(async () => assert.ok((await page.evaluate(() => scrollY)) > 80));
    }),
  );

  it("holds a button down until it lifts", () =>
    open(["ppm"], async (page) => {
      const finger = await fingers(page);
      await finger.down(await middle(control(page, "BTN0")));
      await reads(page, "BUTTONS", "1");
      await finger.up();
      await reads(page, "BUTTONS", "0");
    }));

  it("finds the keypad where it was after a warning", () =>
    open(["tictactoe"], async (page, server) => {
      await playOn(page, server, 2);
      const before = await middle(control(page, "KEY1"));
      await tap(control(page, "KEY1"));
      await says(page.locator("#warning"), /Cell 1 is taken/);
      assert.deepEqual(await middle(control(page, "KEY1")), before);
    }));

  it("finds the tabs where they were after it has chosen a shorter pane", () =>
    open(["ppm"], async (page) => {
      await page.getByRole("tab", { name: "Signals" }).click();
      const tab = page.getByRole("tab", { name: "States" });
      await tab.evaluate((node) => node.scrollIntoView());
      const before = await middle(tab);
      await tap(tab);
      await page.locator(".state.present").waitFor();
      assert.deepEqual(await middle(tab), before);
    }));

  it("drags a checker, and the page keeps still", () =>
    open(["checkers", "--player", "classic"], async (page, server) => {
      await settled(server);
      const [from, to] = [await middleOf(page, tileOf(11)), await middleOf(page, tileOf(15))];
      const finger = await fingers(page);
      await finger.down(from);
      await slide(finger, from, to);
      await finger.up();
      await says(page.locator("#log"), /You played 11-15/);
      assert.equal(await page.evaluate(() => scrollY), 0);
    }));
});
