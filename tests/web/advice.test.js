// The guide's hints and prompts are true of the board as it stands, and give no secret away.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { AT_ONCE, action, control, pages, reads, says, settled } from "./browser.js";
import { eventually } from "./program.js";

/** @import { Page } from "playwright-core" */

/**
 * Waits until simulated time has gone on by that much.
 * @param {import("./browser.js").Server} server
 * @param {number} seconds
 */
async function letRun(server, seconds) {
  const now = async () => (await server.state()).signals.time;
  const end = (await now()) + seconds;
  await eventually(async () => assert.ok((await now()) > end));
}

/**
 * The names of the waves that are on show.
 * @param {Page} page
 */
async function openWaves(page) {
  await page.getByRole("tab", { name: "Waves" }).click();
  const waves = page.locator("[data-wave]");
  await waves.first().waitFor();
  return waves.evaluateAll((rows) => rows.map((row) => row.getAttribute("data-wave")));
}

describe("the guide's advice", AT_ONCE, () => {
  const open = pages();

  it("drops a hint in Nim when a further piece is taken", () =>
    open(["nim", "--set", "stacks=1,4,2"], async (page) => {
      await control(page, "TAKE2").click();
      await says(page.locator("#prompt"), /1 from stack 2 so far/);
      await page.locator("#ask-hint").click();
      await says(page.locator("#hint"), /^Press DONE to win/);
      await control(page, "TAKE2").click();
      await says(page.locator("#hint"), /^$/);
    }));

  it("stops at a switch of Ppm that is left on, even when it continues by itself", () =>
    open(["ppm", "--set", "digits=12345"], async (page, server) => {
      await page.getByLabel("Continue by itself").check();
      await action(page, "d1").waitFor();
      await control(page, "SW5").click();
      await says(page.locator("#prompt"), /^SW5 is still on.*deal the machine the 0/);
      await page.locator('[data-control="SW5"].next').waitFor();
      await letRun(server, 2);
      await reads(page, "STATE", "3");

      await action(page, "off").click();
      await says(page.locator("#log"), /The machine (put|added|skipped the) 2/);
    }));

  it("marks the last move and the hint on the board of checkers", () =>
    open(["checkers", "--set", "fen=B:W19,29:B1,11", "--player", "classic"], async (page) => {
      const marks = (/** @type {string} */ kind) => page.locator(`.screen [data-mark="${kind}"]`);
      await page.locator("#ask-hint").click();
      await marks("hint").waitFor();
      await action(page, "11-15").click();
      await says(page.locator("#log"), /The computer played 19x10/);
      const corners = await marks("last-move")
        .locator("rect")
        .evaluateAll((frames) =>
          frames.map((frame) => `${frame.getAttribute("x")},${frame.getAttribute("y")}`),
        );
      assert.deepEqual(corners, ["128,192", "256,320"]);
      assert.equal(await marks("hint").count(), 0);
    }));
});

describe("a secret", AT_ONCE, () => {
  const open = pages();

  for (const machine of ["mastermind", "ppm"]) {
    it(`of ${machine} differs from run to run when the game starts by itself`, async () => {
      const setups = new Set();
      // Four equal deals come by chance once in 600 million runs.
      for (let run = 0; run < 4 && setups.size < 2; run++) {
        await open([machine], async (page, server) => {
          await page.getByLabel("Continue by itself").check();
          await eventually(async () => assert.ok((await server.state()).guide.can_hint));
          const { setup } = await (await fetch(`${server.url}api/game`)).json();
          setups.add(JSON.stringify(setup));
        });
      }
      assert.equal(setups.size, 2);
    });
  }

  it("that is set for a friend is neither offered as a guess nor shown in the waves", () =>
    open(["mastermind"], async (page, server) => {
      for (const name of ["SW9", "SW7", "SW5", "SW1", "SW0"]) await control(page, name).click();
      await reads(page, "DISPLAY", "0   1243");
      await control(page, "SW15").click();
      await says(page.locator("#prompt"), /The switches still show the code/);
      assert.doesNotMatch(await page.locator("#guide").innerHTML(), /1243/);

      await action(page, "hide").click();
      await reads(page, "DISPLAY", "0   0000");
      await settled(server);
      const waves = await openWaves(page);
      assert.deepEqual(
        waves.filter((name) => ["SW", "Switches", "SEG_N", "Code"].includes(name ?? "")),
        [],
      );
    }));

  it("of Ppm is not given away by the new points", () =>
    open(["ppm"], async (page) => {
      await page.getByRole("tab", { name: "Signals" }).click();
      await says(page.locator('[data-probe="NPT"] .value'), /^hidden$/);
      await says(page.locator('[data-probe="Ptovf"] .value'), /^hidden$/);
    }));
});
