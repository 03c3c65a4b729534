// Playing Ppm in the page, by mouse, keyboard and touch.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  AT_ONCE,
  PHONE,
  action,
  control,
  fingers,
  middle,
  pages,
  reads,
  says,
  settled,
  tap,
} from "./browser.js";
import { FIGURE_4, eventually } from "./program.js";
import { notOnSite } from "./site.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
const scores = (page) => page.locator("#facts dd").allTextContents();

/** @param {Page} page */
const focusedAction = (page) => page.locator("#actions button:focus").getAttribute("value");

describe("playing in the page", AT_ONCE, () => {
  const open = pages();

  it("plays a whole game against the course's player, on the board's own controls", () =>
    open(["ppm", "--set", "code=AB", "--set", `digits=${"9".repeat(20)}`], async (page, server) => {
      const positions = ["SW7", "SW6", "SW5", "SW4"];
      for (let turn = 0; ;) {
        const before = await settled(server);
        if (before.controls[0] === "BTN1") break;
        const isPlay = before.controls.length > 1;
        const wanted = control(page, isPlay ? positions[turn++ % 4] : before.controls[0]);
        await wanted.and(page.locator(".next")).click();
        await eventually(async () => {
          const { prompt, log } = (await server.state()).guide;
          assert.notDeepEqual([prompt, log], [before.prompt, before.log]);
        });
        if (!isPlay) continue;
        await wanted.and(page.locator(".on")).click();
        await wanted.and(page.locator(":not(.on)")).waitFor();
        await eventually(async () => {
          assert.doesNotMatch((await server.state()).guide.prompt, /still on/);
        });
      }
      // Nines alone, from the left: 9, then the machine's 18, 36 and 72 three times.
      await says(page.locator("#prompt"), /^The machine won, 270 to 9\. The code was AB\./);
      assert.deepEqual(await scores(page), ["9", "270"]);
      await says(page.locator("#log li").last(), /9 x 8 for 3 equal neighbours.*That wins/);
      await reads(page, "DISPLAY", "    ");
      await reads(page, "DISPLAY", "9999");
    }));

  it("plays the report's Figure 4 by one-click and typed moves, with auto-continue", () =>
    open(FIGURE_4.options, async (page) => {
      await page.getByLabel("Continue by itself").check();
      for (const [index, move] of FIGURE_4.moves.entries()) {
        await action(page, move).waitFor();
        if (index % 2) {
          await page.getByRole("textbox", { name: "Type a move" }).fill(move);
          await page.keyboard.press("Enter");
        } else {
          await action(page, move).click();
        }
        await page.locator("#log li").nth(index).waitFor();
      }
      await reads(page, "DISPLAY", "79D1");
      assert.deepEqual((await scores(page)).slice(0, 2), ["232", "192"]);
    }));

  it("refuses a bad typed move with the reason, and keeps what was typed", () =>
    open(FIGURE_4.options, async (page) => {
      await action(page, "continue").click();
      await action(page, "d0").waitFor();
      await page.locator("#entry").pressSequentially("d7\n");
      await says(page.locator("#toast"), /^A move is d0 to d3/);
      assert.equal(await page.locator("#entry").inputValue(), "d7");
      await reads(page, "POSITION", "0"); // Typing "7" and "d" worked no hotkey.
      await reads(page, "STATE", "1");
    }));

  it("gives a hint, which lasts until the move", () =>
    open(["ppm", "--set", "digits=912"], async (page) => {
      await action(page, "continue").click();
      await page.getByRole("button", { name: "Hint" }).click();
      await says(page.locator("#hint"), /PD\d = 9/);
      await action(page, "d0").click();
      await says(page.locator("#hint"), /^$/);
    }));

  it("works by hotkeys, and by Tab and Space", () =>
    open(FIGURE_4.options, async (page) => {
      await page.getByLabel("Version").focus();
      for (let press = 0; press < 4; ++press) await page.keyboard.press("a");
      await reads(page, "RD", "5");
      await page.keyboard.press("3");
      await reads(page, "TRD", "8");
      assert.equal(await page.getByLabel("Version").inputValue(), "2");

      await page.getByRole("switch", { name: "SW7, PD3" }).focus();
      await page.keyboard.press("Tab");
      await page.keyboard.press("Space");
      await page.getByRole("switch", { name: "SW6, PD2", checked: true }).waitFor();
      await page.getByRole("img", { name: "Position displays: 0500" }).waitFor();

      await page.getByRole("button", { name: "BTN0, points" }).focus();
      await page.keyboard.down("Enter");
      await reads(page, "DISPLAY", "0005");
      await page.keyboard.up("Enter");
      await reads(page, "BUTTONS", "0");
    }));

  it("keeps the keyboard's focus on the next thing to do", () =>
    open(["ppm", "--set", "code=AB", "--set", "digits=1234"], async (page, server) => {
      await action(page, "continue").focus();
      for (const expected of ["d3", "continue", "continue", "d3"]) {
        const { prompt } = await settled(server);
        await page.keyboard.press("Enter");
        await eventually(async () => assert.notEqual((await settled(server)).prompt, prompt));
        await page.locator('#actions[aria-busy="false"]').waitFor();
        await eventually(async () => assert.equal(await focusedAction(page), expected));
      }
    }));

  it(
    "holds a shift-clicked button, and lets go when the page is left",
    notOnSite("each page has its own board"),
    () =>
      open(FIGURE_4.options, async (page, server) => {
        await control(page, "BTN0").click({ modifiers: ["Shift"] });
        await page.keyboard.down("s");
        await reads(page, "BUTTONS", "5");
        await control(page, "BTN0").click();
        await reads(page, "BUTTONS", "4");
        await page.evaluate(() => dispatchEvent(new Event("blur")));
        await reads(page, "BUTTONS", "0");

        // With another page open, the program does not let go by itself.
        const other = await page.context().newPage();
        await other.goto(server.url);
        await control(page, "BTN0").click({ modifiers: ["Shift"] });
        await reads(other, "BUTTONS", "1");
        await page.reload();
        await reads(other, "BUTTONS", "0");
      }),
  );

  it(
    "sends a release after its press, however slow the press is",
    notOnSite("no request can be held up"),
    () =>
      open(FIGURE_4.options, async (page) => {
        /** @type {number[]} */
        const arrived = [];
        let sent = 0;
        await page.route("**/api/operate", async (route) => {
          const serial = sent++;
          if (serial % 2 === 0) await page.waitForTimeout(200); // It is a press.
          arrived.push(serial);
          await route.continue();
        });
        await control(page, "BTN3").dblclick();
        await says(page.locator("#prompt"), /2 more times/);
        await eventually(() => assert.deepEqual(arrived, [0, 1, 2, 3]));
      }),
  );

  it("takes a chord of two fingers on a phone", () =>
    open(
      FIGURE_4.options,
      async (page) => {
        await tap(action(page, "continue"));
        await action(page, "d0").waitFor();
        await tap(control(page, "SW5"));
        await reads(page, "DISPLAY", "0050");

        const hand = await fingers(page);
        await hand.down(await middle(control(page, "BTN3")), await middle(control(page, "BTN0")));
        await reads(page, "BUTTONS", "9");
        await hand.up();
        await reads(page, "BUTTONS", "0");
      },
      PHONE,
    ));
});
