// What was saved is what loads.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  AT_ONCE,
  action,
  control,
  downloaded,
  load,
  pages,
  playOn,
  reads,
  says,
  settled,
} from "./browser.js";
import { FIGURE_4, eventually } from "./program.js";

/** @import { Page } from "playwright-core" */
/** @import { Server } from "./browser.js" */

/**
 * Saves the game and loads it. The guide and a second save must be as they were.
 * @param {Page} page
 * @param {Server} server
 */
async function saveAndLoad(page, server) {
  const standing = async () => {
    const { prompt, facts, log, settings } = await settled(server);
    const { bytes } = await downloaded(page, "Save");
    return { prompt, facts, log, settings, text: bytes.toString() };
  };
  const before = await standing();
  await load(page, "saved.txt", Buffer.from(before.text));
  await says(page.locator("#toast"), /^Loaded/);
  assert.deepEqual(await standing(), before);
  return before.text;
}

/**
 * @param {Page} page
 * @param {Server} server
 * @param {string[]} ids
 */
async function choose(page, server, ...ids) {
  for (const id of ids) {
    await settled(server);
    await page.locator('#actions[aria-busy="false"]').waitFor({ state: "attached" });
    const answered = page.waitForResponse("**/api/act");
    await action(page, id).click();
    await answered;
  }
  await settled(server);
}

describe("a saved game in the page", AT_ONCE, () => {
  const open = pages();

  it("keeps its winner in tic-tac-toe that Player 2 began", () =>
    open(["tictactoe", "--set", "mode=two-players"], async (page, server) => {
      await choose(page, server, "pass", "1", "4", "2", "5", "3");
      await saveAndLoad(page, server);
      await says(page.locator("#prompt"), /^Player 2 won/);
    }));

  it("keeps its winner in Nim that Player 2 began", () =>
    open(["nim", "--set", "mode=two-players", "--set", "stacks=1"], async (page, server) => {
      await choose(page, server, "starter", "1-1");
      await saveAndLoad(page, server);
      await says(page.locator("#prompt"), /^Player 2 won/);
    }));

  it("is still in the turn of Ppm that had begun", () =>
    open(FIGURE_4.options, async (page, server) => {
      await playOn(page, server, 1);
      await choose(page, server, "continue");
      await saveAndLoad(page, server);
      await says(page.locator("#prompt"), /^Player 2's digit is 5/);
      await reads(page, "STATE", "4");
    }));

  it("credits the machine with a code that it broke", () =>
    open(["mastermind", "--set", "secret=1234"], async (page, server) => {
      await choose(page, server, "new", "machine");
      await saveAndLoad(page, server);
      await says(page.locator("#prompt"), /^The machine found 1234/);
    }));

  for (const { name, time, clocks } of [
    { name: "BLITZ", time: "2min", clocks: /^R 0[12]:.. {2}G 02:00$/ },
    { name: "UNTIMED", time: "none", clocks: /^R --:-- {2}G --:--$/ },
  ]) {
    it(`has the time that ${name} chose in checkers`, () =>
      open(["checkers"], async (page, server) => {
        await control(page, name).click();
        await page.locator(`[data-control="${name}"].on`).waitFor();
        await choose(page, server, "new");
        assert.match(await saveAndLoad(page, server), new RegExp(`time=${time}`));
        const display = page.locator('#board [data-part="DISPLAY"]');
        await eventually(async () =>
          assert.match((await display.getAttribute("data-text")) ?? "", clocks),
        );
      }));
  }

  it("opens a checkers problem at its start, and keeps its solution", () =>
    open(["checkers"], async (page, server) => {
      const problem = '[FEN "W:W23,27,32:B14,16"] {White to play.} 1... 23-18 2. 14x23 27x18 0-1';
      await load(page, "problem.pdn", Buffer.from(problem));
      await says(page.locator("#toast"), /^Loaded the start of the game/);
      await says(page.locator("#facts"), /You \(red\), as White.*followed so far/);
      assert.equal(await page.locator("#log li").count(), 0);
      await choose(page, server, "23-18");
      await says(page.locator("#log"), /The computer played 14x23/);
      await choose(page, server, "solution");
      await says(page.locator("#facts"), /completed/);
    }));
});
