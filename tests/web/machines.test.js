// Every registered machine, in both panels.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { AT_ONCE, PHONE, pages, playOn } from "./browser.js";
import { allMachines, eventually } from "./program.js";
import { withTerminal } from "./tmux.js";

const machines = await allMachines();

/** @param {import("playwright-core").Page} page */
const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth > clientWidth, down: scrollHeight > clientHeight };
  });

describe("every machine", AT_ONCE, () => {
  const open = pages();

  for (const { name, title, board } of machines) {
    it(`${name} is chosen, played and inspected in the page`, () =>
      open([], async (page, server) => {
        await page.goto(`${server.url}#machines`);
        await page.locator(`[data-machine="${name}"]`).click();
        await page.getByRole("heading", { name: title, exact: true }).waitFor();
        const { machine } = await server.state();

        for (const part of machine.board.parts) {
          const drawn = page.locator(`#board [data-part="${part.name}"][data-text]`);
          await drawn.waitFor();
          assert.equal(await drawn.locator(".undrawn").count(), 0, `${part.kind} has no drawing`);
          const controls = await drawn.locator("[data-control][aria-label]").count();
          assert.equal(controls, part.control === "none" ? 0 : part.elements.length, part.name);
        }

        await playOn(page, server, 2);
        await page.locator("#log li").nth(1).waitFor();
        assert.deepEqual(await overflow(page), { across: false, down: false });

        await page.setViewportSize(PHONE.viewport);
        for (const [tab, content] of [
          ["States", ".state.present"],
          ["Signals", ".value:not(:empty)"],
          ["Waves", "samp:not(:empty)"],
        ]) {
          await page.getByRole("tab", { name: tab }).click();
          await page.locator(content).first().waitFor();
          assert.equal((await overflow(page)).across, false, tab);
        }
      }));

    it(`${name} is played in a terminal of 80 by 24, without UTF-8`, () =>
      withTerminal([name], { LC_ALL: "C" }, async (terminal) => {
        const first = await terminal.shows(/Q quit/);
        const headed = board.parts.filter(({ view }) => view[2] === 0); // A screen needs all its rows.
        for (const { caption } of headed) assert.ok(first.includes(caption), caption);
        const drawn = first.split("\n").slice(1, 1 + board.height);
        assert.doesNotMatch(drawn.join("\n"), /[^\n -~]|\?/, "a glyph has no lookalike in ASCII");

        terminal.resize(140, 45);
        await eventually(async () => {
          const screen = await terminal.shows(/./);
          if (/^ +2\. /m.test(screen)) return;
          const example = screen.match(/>Type a move< like (\S+)/)?.[1];
          terminal.keys("Enter", ...(example ? [example, "Enter"] : []));
          await sleep(400);
          assert.fail(`fewer than two lines in the log:\n${screen}`);
        });
      }));
  }
});
