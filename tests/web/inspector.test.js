// Looking inside the chip from the page.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { AT_ONCE, action, control, downloaded, pages, playOn, says } from "./browser.js";
import { FIGURE_4, eventually } from "./program.js";

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
const tab = (page, name) => page.getByRole("tab", { name }).click();

describe("the inspector", AT_ONCE, () => {
  const open = pages();

  it("pauses, and steps by clock, tick and move", () =>
    open(FIGURE_4.options, async (page, server) => {
      await tab(page, "States");
      await says(page.locator(".state.present"), /^0 Reset$/);
      await action(page, "continue").click();
      await says(page.locator(".state.present"), /^1 P1 thinks$/);

      await page.getByRole("button", { name: "Pause" }).click();
      await page.getByRole("button", { name: "Resume" }).waitFor();
      const { clocks } = (await server.state()).signals;
      await page.getByRole("button", { name: "Step one clock" }).click();
      await says(page.locator("#time"), new RegExp(`clock ${(clocks + 1).toLocaleString("en")}$`));

      await tab(page, "Signals");
      await page.getByRole("button", { name: "Step one tick" }).click();
      await says(page.locator('[data-probe="P2clk"] .value'), /^1$/);

      await control(page, "SW4").click();
      await page.getByRole("button", { name: "Step one move" }).click();
      await says(page.locator('[data-probe="DISP"] .value'), /^0005$/);
      await eventually(async () => assert.ok((await server.state()).guide.paused));
    }));

  it("hides the code until it is asked for, in the waves too", () =>
    open(FIGURE_4.options, async (page) => {
      await action(page, "continue").click();
      await action(page, "d0").waitFor();
      await tab(page, "Signals");
      await says(page.locator('[data-probe="Code"]'), /hiddenThe hidden code/);
      await tab(page, "Waves");
      await page.getByLabel("Add a signal").selectOption({ label: "Code" });
      await says(page.locator('[data-wave="Code"] samp'), /^hidden$/);
      assert.doesNotMatch(await page.locator("#drawer").innerHTML(), />D5</);

      await page.getByLabel("Show secrets").check();
      await says(page.locator('[data-wave="Code"] samp'), /^D5$/);
      await tab(page, "Signals");
      await says(page.locator('[data-probe="Code"] .value'), /^D5$/);
    }));

  it("zooms in on a past pulse until it is one clock wide", () =>
    open(FIGURE_4.options, async (page, server) => {
      await playOn(page, server, 1);
      await page.getByRole("button", { name: "Pause" }).click();
      await tab(page, "Waves");
      await page.getByLabel("Time span").selectOption("60");
      await page.getByLabel("Add a signal").selectOption({ label: "Stp1pt" });
      await says(page.locator('[data-wave="Stp1pt"] samp'), /^0$/);

      const pulse = () =>
        page.locator('#wave-plot [data-wave="Stp1pt"] .fill').evaluate((path) => {
          const { left, top, width } = path.getBoundingClientRect();
          return { left, top, clocks: (16 * width) / Number(path.closest("svg")?.clientWidth) };
        });
      const { left, top } = await pulse();
      await page.mouse.click(left - 2, top + 5);
      await says(page.locator('[data-wave="Stp1pt"] samp'), /^1$/);
      await page.getByLabel("Time span").selectOption({ label: "16 clocks" });
      await eventually(async () => assert.equal((await pulse()).clocks.toFixed(2), "1.00"));

      await page.getByRole("button", { name: "Remove SW" }).click();
      await page.reload();
      await page.locator('li[data-wave="Stp1pt"]').waitFor();
      assert.equal(await page.locator('li[data-wave="SW"]').count(), 0);
    }));

  it("downloads VCD and FST", () =>
    open(["ppm"], async (page) => {
      await tab(page, "Waves");
      const vcd = await downloaded(page, "Download VCD");
      assert.equal(vcd.name, "ppm.vcd");
      assert.match(vcd.bytes.toString(), /\$var \w+ 3 \S+ STR[^]*\$enddefinitions[^]*\n#\d+/);
      const fst = await downloaded(page, "Download FST");
      assert.equal(fst.name, "ppm.fst");
      // A header block, of the length that the format fixes.
      assert.deepEqual([fst.bytes[0], fst.bytes.readBigUInt64BE(1)], [0, 329n]);
    }));
});
