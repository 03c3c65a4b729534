// Nothing is lost: Undo, and the game that is offered after the program restarts.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { AT_ONCE, action, control, load, pages, playOn, says, settled } from "./browser.js";
import { eventually, scratchFolder, serveWithState } from "./program.js";
import { notOnSite } from "./site.js";
import { withTerminal } from "./tmux.js";

/** @import { Page } from "playwright-core" */
/** @import { Server } from "./browser.js" */

/** For each machine: its reset button, and the id of the guide's new game. */
const MACHINES = {
  ppm: { reset: "BTN1", newGame: "new" },
  tictactoe: { reset: "STAR", newGame: "new" },
  nim: { reset: "RESET", newGame: "new" },
  mastermind: { reset: "RESET", newGame: "reset", options: ["--set", "secret=7652"] },
  checkers: { reset: "RESET", newGame: "new" },
};
const GUESSES = ["1234", "1356"];
const OTHER_GAME = Buffer.from('{"game":"tictactoe","moves":["5"]}');

/**
 * Plays two moves, and returns a function that waits until that game is on the board again.
 * @param {Page} page
 * @param {Server} server
 */
async function playTwoMoves(page, server) {
  await playOn(page, server, 2, GUESSES);
  const view = async (/** @type {Server} */ of) => {
    const { log, prompt, settings } = await settled(of);
    return { log, prompt, settings };
  };
  const before = await view(server);
  return async (now = server) => {
    await eventually(async () => assert.deepEqual(await view(now), before));
    await page.locator("#log li").nth(1).waitFor();
  };
}

/** @param {Page} page */
const logIsEmpty = (page) => page.locator("#log li").first().waitFor({ state: "detached" });

/** @param {string} folder */
const autosaved = (folder) => readFileSync(path.join(folder, "gamechip/games-1.jsonl"), "utf8");

/**
 * Starts the program on a state folder, shows it in the page, and kills it afterwards.
 * @template Result
 * @param {Page} page
 * @param {[folder: string, ...options: string[]]} setup
 * @param {(server: Server) => Promise<Result>} use
 */
async function runAndKill(page, setup, use) {
  const server = await serveWithState(...setup);
  try {
    await page.goto(server.url);
    return await use(server);
  } finally {
    process.kill(server.pid, "SIGKILL");
    await server.stop();
  }
}

const NEEDS_A_PROCESS = notOnSite("site/keeping.test.js closes the page instead");

describe("going back to a game", AT_ONCE, () => {
  const open = pages();

  for (const [name, machine] of Object.entries(MACHINES)) {
    const options = [name, "--seed", "1", ...("options" in machine ? machine.options : [])];

    it(`undoes a reset, a new game, a setting, a load and another machine in ${name}`, () =>
      open(options, async (page, server) => {
        const isBack = await playTwoMoves(page, server);
        const undo = () => page.locator("#undo").click();

        for (const restart of [control(page, machine.reset), action(page, machine.newGame)]) {
          await restart.click();
          await logIsEmpty(page);
          await undo();
          await isBack();
        }

        await page.locator("#setting-player").selectOption("random");
        await logIsEmpty(page);
        await load(page, "other.jsonl", OTHER_GAME);
        await says(page.locator("#toast"), /^Loaded/);
        await page.getByRole("link", { name: "Machines" }).click();
        await page.locator('[data-machine="nim"]').click();
        await says(page.locator("#title"), /Nim/);
        for (let step = 0; step < 3; ++step) await undo();
        await isBack();
        await page.locator("#undo[aria-disabled]").waitFor();
      }));

    it(`offers the game of ${name} after the program is killed`, NEEDS_A_PROCESS, () =>
      open([], async (page, spare) => {
        const folder = scratchFolder();
        const port = ["--port", new URL(spare.url).port];
        await spare.stop();
        const isBack = await runAndKill(page, [folder, ...options, ...port], async (server) => {
          const check = await playTwoMoves(page, server);
          await eventually(() => assert.match(autosaved(folder), /moves\\":\[[^\]]*,|1\. \S+ \d/));
          return check;
        });
        await runAndKill(page, [folder, ...port], async (server) => {
          await says(page.locator("#banner"), /Your last game was kept: .*after \d moves/);
          const withoutTimes = JSON.stringify((await server.state()).earlier, (key, value) =>
            key === "time" ? undefined : value,
          );
          assert.doesNotMatch(withoutTimes, /7652/);
          await page.getByRole("button", { name: "Carry on" }).click();
          await page.locator("#banner").waitFor({ state: "hidden" });
          await isBack(server);
        });
      }),
    );
  }

  it(
    "keeps the offered game while another is played, and tells of a damaged file",
    NEEDS_A_PROCESS,
    () =>
      open([], async (page, spare) => {
        const folder = scratchFolder();
        const port = ["--port", new URL(spare.url).port];
        await spare.stop();
        const first = await serveWithState(folder, "ppm", "--load", "examples/ppm/figure4.jsonl");
        await first.stop();
        writeFileSync(path.join(folder, "gamechip/games-2.jsonl"), '{"version":1,"ti');

        await runAndKill(page, [folder, "nim", ...port], async (server) => {
          await says(page.locator("#banner"), /could not be read.*unreadable-\w+\.jsonl, line 1/);
          await page.locator("#close-banner").click();
          await playOn(page, server, 2);
          await page.locator("#games").click();
          await page.keyboard.press("r"); // RESET's key, which must not work through the dialog.
          await page.getByRole("button", { name: /^Ppm, .*9 moves/ }).click();
          await says(page.locator("#toast"), /^Back at Ppm/);
          await page.locator("#undo").click();
          await says(page.locator("#toast"), /^Back at Nim, after 2 moves/);
        });
      }),
  );

  it("has the same undo and the same offer in the terminal", async () => {
    const environment = { XDG_STATE_HOME: scratchFolder() };
    await withTerminal(["nim", "--set", "mode=two-players"], environment, async (terminal) => {
      await terminal.shows(/Player 1's turn/);
      terminal.keys("1", "1", "d", "2");
      await terminal.shows(/Player 2's turn: 1 from stack 2 so far/);
      terminal.keys("r");
      await terminal.shows(/Player 1's turn[^]*U goes back to Nim/);
      terminal.keys("U");
      await terminal.shows(/1 from stack 2 so far[^]*Back at Nim, after 1 move/);
      terminal.keys("Q");
      await terminal.shows(/status 0/);
    });
    await withTerminal([], environment, async (terminal) => {
      await terminal.shows(/Your last game was kept: Nim, after 1 move/);
      terminal.keys("G", "Enter");
      await terminal.shows(/Player 2's turn: 1 from stack 2 so far/);
    });
  });
});
