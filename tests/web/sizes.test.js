// The page in small windows.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { overlap } from "../../web/board/layout.js";
import { AT_ONCE, PHONE, assertInView, pages, playOn, playUntilMove, says } from "./browser.js";
import { allMachines, eventually } from "./program.js";

const machines = await allMachines();
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const LOW_WINDOW = { viewport: { width: 1366, height: 625 } };

describe("a small window", AT_ONCE, () => {
  const open = pages();

  for (const { name } of machines) {
    it(`shows the moves, a hint and the log of ${name} together`, () =>
      open(
        [name, "--seed", "5"],
        async (page, server) => {
          await playOn(page, server, 2);
          await playUntilMove(page, server);
          await page.locator("#ask-hint:not([aria-disabled])").click();
          await says(page.locator("#hint"), /^(?!Thinking)./);
          await assertInView(page.locator("#guide button, #hint, #log li:last-child"));
        },
        LOW_WINDOW,
      ));

    it(`of 320 pixels needs no sideways scroll for ${name}`, () =>
      open(
        [name, "--seed", "5"],
        async (page, server) => {
          await playOn(page, server, 2);
          for (const tab of await page.getByRole("tab").all()) {
            await tab.click();
            await page.locator('[role="tabpanel"]:visible > *').first().waitFor();
            const width = await page.evaluate(() => document.documentElement.scrollWidth);
            assert.ok(width <= 320, `${await tab.textContent()} is ${width} pixels wide`);
          }
          const tiny = await page.locator("[data-control], button:visible").evaluateAll((targets) =>
            targets.flatMap((target) => {
              const { width, height } = target.getBoundingClientRect();
              return Math.min(width, height) < 24 ? [target.textContent] : [];
            }),
          );
          assert.deepEqual(tiny, []);
        },
        SMALL_PHONE,
      ));
  }

  it("of a tablet has room for each of Nim's four settings", () =>
    open(
      ["nim"],
      async (page) => {
        await page.getByLabel("Stacks").waitFor();
        const boxes = await page
          .locator("header :is(select, button):visible")
          .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
        for (const box of boxes) assert.equal(boxes.filter((each) => overlap(box, each)).length, 1);
      },
      { viewport: { width: 910, height: 700 } },
    ));

  it("numbers the squares of checkers in type of 12 pixels, from the person's side", () =>
    open(
      ["checkers", "--set", "side=white"],
      async (page) => {
        for (const tab of ["Rules", "Waves"]) {
          await page.getByRole("tab", { name: tab }).click();
          await eventually(async () => {
            const labels = await page.locator("#board .labels text").evaluateAll((texts) =>
              /** @type {SVGTextElement[]} */ (texts).map((text) => ({
                text: text.textContent,
                size: Number(text.getAttribute("font-size")) * Number(text.getScreenCTM()?.a),
                top: text.getBoundingClientRect().top,
              })),
            );
            assert.equal(labels.filter(({ size }) => size > 11.9).length, 32);
            assert.equal(labels.sort((a, b) => a.top - b.top)[0].text, "1");
          });
        }
      },
      LOW_WINDOW,
    ));
});
