// A slip of the keyboard or the mouse does not clear the game.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  AT_ONCE,
  PHONE,
  action,
  commandsOf,
  control,
  pages,
  playOn,
  playUntilMove,
  reads,
  says,
  settled,
  stopClock,
} from "./browser.js";
import { allMachines, eventually } from "./program.js";

/** @import { Page } from "playwright-core" */
/** @import { Server } from "./browser.js" */

const machines = await allMachines();

/**
 * @param {Server} server
 * @param {number} lines
 */
const logHas = (server, lines) =>
  eventually(async () => assert.equal((await server.state()).guide.log.length, lines));

describe("a stray key", AT_ONCE, () => {
  const open = pages();

  for (const { name, board } of machines) {
    it(`does not reset ${name}, but holding the reset's key does`, () =>
      open([name, "--seed", "5"], async (page, server) => {
        await playOn(page, server, 2);
        const { reset } = await settled(server);
        const elements = board.parts.flatMap((part) => part.elements);
        const key = elements.find((element) => element.name === reset)?.key;
        assert.ok(key);
        await page.locator("#log li").nth(1).click(); // Out of the move field.
        await stopClock(page);
        const commands = await commandsOf(page);

        await page.keyboard.press(key);
        await says(page.locator("#toast"), /^To clear the game, hold . down/);
        await page.clock.runFor(5000);
        assert.deepEqual(await commands(), []);

        await page.keyboard.down(key);
        await page.clock.runFor(1000);
        await page.keyboard.up(key);
        await logHas(server, 0);
      }));
  }

  it("does not change a setting whose list has the focus", () =>
    open(["nim"], async (page) => {
      const commands = await commandsOf(page);
      const lists = await page.locator("#settings select").all();
      assert.ok(lists.length > 0);
      for (const list of lists) {
        const initial = (await list.locator("option").last().textContent())?.charAt(0) ?? "";
        for (const key of ["ArrowDown", "ArrowUp", "ArrowRight", "End", "PageDown", initial]) {
          await list.focus();
          await page.keyboard.press(key);
        }
      }
      assert.ok(!(await commands()).includes("open"));
    }));

  it("finds no list with the focus after a setting has changed", () =>
    open(["ppm"], async (page) => {
      await page.getByLabel("Version").focus();
      await page.getByLabel("Version").selectOption("2");
      await page.locator('#setting-version[data-in-force="2"]').waitFor();
      assert.equal(await page.locator("select:focus").count(), 0);
    }));

  it("does not press a reset again that the mouse has pressed", () =>
    open(["nim"], async (page) => {
      for (const reset of [control(page, "RESET"), action(page, "new")]) {
        await reset.click();
        assert.equal(await reset.and(page.locator(":focus")).count(), 0);
      }
    }));
});

describe("a move that is typed outside its field", AT_ONCE, () => {
  const open = pages();

  for (const move of ["d2", "a2"]) {
    it(`is played in Ppm: ${move}`, () =>
      open(["ppm", "--set", "digits=512"], async (page) => {
        await action(page, "continue").click();
        await page.locator('#actions[aria-busy="false"] [value="d0"]').waitFor();
        await stopClock(page);
        await page.keyboard.type(`${move}\n`);
        await reads(page, "DISPLAY", "0500");
        await reads(page, "TRD", "0");
      }));
  }

  it("is played in checkers: 11x18", () =>
    open(["checkers", "--set", "fen=B:W15,29:B1,11"], async (page) => {
      await action(page, "11x18").waitFor();
      const commands = await commandsOf(page);
      await page.keyboard.type("11x18\n");
      await says(page.locator("#log"), /You played 11x18/);
      assert.deepEqual(await commands(), ["act"]);
    }));
});

describe("the enter key of a keypad", AT_ONCE, () => {
  const open = pages();

  it("is Enter, after a key that was clicked or typed", () =>
    open(["tictactoe", "--set", "mode=two-players"], async (page) => {
      await action(page, "1").click();
      await says(page.locator("#log"), /cell 1/);
      await page.locator('#actions[aria-busy="false"] button:focus').waitFor();
      await page.keyboard.type("5\n");
      await says(page.locator("#log"), /cell 5/);
      await control(page, "KEY9").click();
      await page.keyboard.press("Enter");
      await says(page.locator("#log"), /cell 9/);
    }));

  it("is # with Option or AltGr, while shortcuts are left to the browser", () =>
    open(["tictactoe", "--set", "mode=two-players"], async (page) => {
      const type = async (/** @type {KeyboardEventInit} */ key) => {
        for (const event of ["keydown", "keyup"]) {
          await page.dispatchEvent("body", event, { code: "Digit3", ...key });
        }
      };
      await action(page, "1").waitFor();
      const commands = await commandsOf(page);
      await type({ key: "3", altKey: true });
      await type({ key: "#", ctrlKey: true });
      assert.deepEqual(await commands(), []);

      for (const [index, modifiers] of [
        { altKey: true },
        { altKey: true, ctrlKey: true },
      ].entries()) {
        await page.keyboard.press(String(index + 1));
        await type({ key: "#", ...modifiers });
        await says(page.locator("#log"), new RegExp(`cell ${index + 1}`));
      }
    }));
});

/**
 * Starts to note where each of the guide's buttons is, after every change to the guide. What it
 * returns gives the restarts that came where another button had been, and counts all restarts.
 * @param {Page} page
 */
async function watchButtons(page) {
  const watch = await page.evaluateHandle(() => {
    /** @type {Map<string, DOMRect>} */
    const harmless = new Map();
    const [restarts, intruders] = [new Set(), new Set()];
    const look = () => {
      for (const button of document.querySelectorAll("#guide button")) {
        const box = button.getBoundingClientRect();
        [box.x, box.y] = [box.x + scrollX, box.y + scrollY];
        const label = button.firstChild?.textContent ?? "";
        if (!/^(New game|Play (again|White|Black)|End this game)/.test(label)) {
          const isCleared = label.startsWith("Break") && document.querySelector("#log li");
          if (!isCleared) harmless.set(`${label} at ${box.x},${box.y}`, box);
          if (!isCleared) continue;
        }
        restarts.add(label);
        for (const [other, { left, right, top, bottom }] of harmless) {
          const apart = box.right <= left || right <= box.left || box.bottom <= top;
          if (!apart && box.top < bottom) intruders.add(`${label} on ${other}`);
        }
      }
    };
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(look).observe(document.querySelector("#guide") ?? document, changes);
    look();
    return () => ({ restarts: restarts.size, intruders: [...intruders] });
  });
  return () => watch.evaluate((result) => result());
}

/** @type {Record<string, string[]>} Options that keep a whole game short. */
const SHORT_GAMES = {
  ppm: ["--set", "code=AB", "--set", `digits=${"9".repeat(20)}`],
  mastermind: ["--set", "secret=1357"],
  checkers: ["--player", "classic", "--set", "fen=B:W23:B10"],
};

describe("a restart never comes where another button was", AT_ONCE, () => {
  const open = pages();

  for (const { name } of machines) {
    for (const device of [{ viewport: { width: 1366, height: 650 } }, PHONE]) {
      it(`in a whole game of ${name}, ${device.viewport.width} pixels wide`, () =>
        open(
          [name, "--seed", "5", ...(SHORT_GAMES[name] ?? [])],
          async (page, server) => {
            const seen = await watchButtons(page);
            await playUntilMove(page, server);
            await page.locator("#ask-hint:not([aria-disabled])").click();
            await says(page.locator("#hint"), /./);
            await playOn(page, server, name === "mastermind" ? 2 : Infinity, ["2546", "1357"]);
            await says(page.locator("#prompt"), /won|wins?|lost|draw|found/i);
            const { restarts, intruders } = await seen();
            assert.deepEqual(intruders, []);
            assert.ok(restarts > 0);
          },
          device,
        ));
    }
  }
});
