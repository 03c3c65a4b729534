// How long a move of checkers takes to show in Chromium, from the release of the mouse button to
// the page's first frame with the piece on its new square. It plays random moves by dragging.
//
//   GAMECHIP=build/gamechip node bench/checkers_click.mjs [MOVES]
import assert from "node:assert/strict";
import { launch, withPage } from "../tests/web/browser.js";
import { eventually } from "../tests/web/program.js";
import { drag, tileOf, watchForRed } from "../tests/web/screen.js";

const TARGET_MS = 200;
const count = Number(process.argv[2] ?? 60);
/** @type {number[]} */
const delays = [];

const browser = await launch();
const options = ["checkers", "--player", "random", "--seed", "1"];
await withPage(browser, { options }, async (page, server) => {
  while (delays.length < count) {
    const guide = await eventually(async () => {
      const { guide } = await server.state();
      assert.ok(!guide.busy && (guide.entry || guide.controls.length > 0));
      return guide;
    });
    if (!guide.entry) {
      await fetch(`${server.url}api/act`, { method: "POST", body: '{"action":"new"}' });
      continue;
    }
    const moves = guide.groups[0].actions;
    const squares = moves[(7 * delays.length) % moves.length].id.split(/[-x]/).map(Number);
    const [from, to] = [squares[0], squares[squares.length - 1]].map(tileOf);
    await page.waitForTimeout(200); // For the computer's move to be drawn.
    const shown = await watchForRed(page, to);
    await drag(page, from, to);
    delays.push(await shown());
  }
}).finally(() => browser.close());

delays.sort((a, b) => a - b);
const at = (/** @type {number} */ share) => delays[Math.ceil(share * count) - 1].toFixed(0);
const late = delays.filter((delay) => delay > TARGET_MS).length;
console.log(
  `${count} moves: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`,
);
console.log(`${late} took over ${TARGET_MS} ms`);
process.exitCode = late === 0 ? 0 : 1;
