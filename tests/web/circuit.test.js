// A user's circuit as the opponent, in both panels: its signals, and saving its file.
import assert from "node:assert/strict";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { action, assertInView, control, pages, playOn, reads, says } from "./browser.js";
import { scratchFolder } from "./program.js";
import { withTerminal } from "./tmux.js";

process.env.XDG_CACHE_HOME = scratchFolder();

const ON_PD0 = readFileSync("examples/lab/step1_add.v", "utf8");
const ON_PD2 = ON_PD0.replace("4'b0001", "4'b0100");
const BROKEN = ON_PD0.replace("4'b0001", "<b>");

function playerFile() {
  const file = path.join(scratchFolder(), "my player.v");
  writeFileSync(file, ON_PD0);
  return { file, options: ["ppm", "--player", file, "--set", "digits=1234567"] };
}

// One after the other, so that the second finds the circuits in the cache.
describe("a circuit file in the panel", () => {
  const open = pages();

  it("is shown in the page, and reloaded into the same game", () => {
    const { file, options } = playerFile();
    return open(options, async (page, server) => {
      await playOn(page, server, 2);
      await reads(page, "DISPLAY", "1002");
      await page.getByRole("tab", { name: "Signals" }).click();
      await says(page.locator("#signals table").first(), /my player\.v.*sum/);

      writeFileSync(file, BROKEN);
      await says(page.locator("#circuits"), /last good circuit.*line 18.*sel += <b>;/);
      await page.setViewportSize({ width: 1366, height: 650 });
      await assertInView(page.locator("#circuits li, #guide button, #log li"));

      await page.getByRole("tab", { name: "Waves" }).click();
      await page.getByRole("button", { name: "Remove skip" }).click();
      writeFileSync(`${file}~`, ON_PD2);
      renameSync(`${file}~`, file);
      await says(page.locator("#circuits"), /was reloaded: version 2/);
      await reads(page, "DISPLAY", "1002");
      await says(page.locator("#wave-names"), /sel.*sum/);
      assert.equal(await page.locator('#wave-names [data-wave="skip"]').count(), 0);
      await playOn(page, server, 4);
      await reads(page, "DISPLAY", "3402");

      // A page may go back to the file that it was given, and name no other.
      const choose = (/** @type {string} */ player) =>
        fetch(`${server.url}api/open`, {
          method: "POST",
          body: JSON.stringify({ machine: "ppm", settings: { player } }),
        });
      writeFileSync(`${file}.other.v`, ON_PD0);
      assert.equal((await choose(`${file}.other.v`)).status, 400);
      await page.getByLabel("Player 2").selectOption("greedy");
      await page.locator("#circuits").waitFor({ state: "hidden" });
      await page.getByLabel("Player 2").selectOption(file);
      await page.locator("#circuits").waitFor();
      await action(page, "continue").waitFor();
    });
  });

  it("keeps the switches over a reload, and its seat over a visit to another machine", () => {
    const { file, options } = playerFile();
    return open(options, async (page, server) => {
      await playOn(page, server, 2);
      await control(page, "SW0").click();
      await page.locator('[data-control="SW0"][aria-checked="true"]').waitFor();
      writeFileSync(file, ON_PD2);
      await says(page.locator("#circuits"), /was reloaded: version 2/);
      await page.locator('[data-control="SW0"][aria-checked="true"]').waitFor();

      for (const machine of ["nim", "ppm"]) {
        await page.getByRole("link", { name: "Machines" }).click();
        await page.locator(`[data-machine="${machine}"]`).click();
        await page.locator('body[data-view="play"]').waitFor();
      }
      await says(page.locator("#circuits"), /my player\.v/);
      assert.equal(await page.getByLabel("Player 2").inputValue(), file);
    });
  });

  it("is shown in the terminal, and reloaded into the same game", () => {
    const { file, options } = playerFile();
    return withTerminal(options, {}, async (terminal) => {
      await terminal.shows(/Press BTN3 four times/);
      terminal.keys("Enter");
      await terminal.shows(/>PD3 = 1</);
      terminal.keys("Enter");
      await terminal.shows(/>Let the machine play</);

      writeFileSync(file, BROKEN);
      await terminal.shows(/E\s+shows\s+more/);
      terminal.keys("E");
      await terminal.shows(/18 \| assign sel += <b>;/);
      terminal.keys("E");
      writeFileSync(file, ON_PD2);
      await terminal.shows(/>Let the machine play<[^]*Reloaded/);
      terminal.keys("Enter");
      await terminal.shows(/2\. The machine .* PD2/);
      terminal.resize(100, 60);
      terminal.keys("I");
      await terminal.shows(/sum +\w+ +Internal/);
    });
  });
});
