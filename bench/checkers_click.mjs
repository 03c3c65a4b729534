// How long a move of checkers takes to show in Chromium, from the release of the mouse button to
// the page's first frame with the piece on its new square. It plays by turns in two ways: by a drag,
// and by a button of the guide, for which the selector may first have to cross the board.
//
//   GAMECHIP=build/gamechip node bench/checkers_click.mjs [MOVES]
import { action, launch, settled, withPage } from "../tests/web/browser.js";
import { drag, tileOf, watchForRed } from "../tests/web/screen.js";

const DRAG_MS = 200; // Nobody drags faster.

const TARGET_MS = 200;
const count = Number(process.argv[2] ?? 60);
/** @type {Record<string, number[]>} */
const delays = { drag: [], button: [] };

const browser = await launch();
const options = ["checkers", "--player", "random", "--seed", "1"];
await withPage(browser, { options }, async (page, server) => {
  for (let made = 0; made < count;) {
    const guide = await settled(server);
    if (!guide.entry) {
      await action(page, "new").click();
      await page.waitForTimeout(300);
      continue;
    }
    const moves = guide.groups[0].actions;
    const move = moves[(7 * made) % moves.length].id;
    const tiles = move.split(/[-x]/).map((square) => tileOf(Number(square)));
    const [from, to] = [tiles[0], tiles[tiles.length - 1]];
    const way = made++ % 2 === 0 ? "drag" : "button";

    await page.waitForTimeout(300); // For the computer's move to be drawn.
    const shown = await watchForRed(page, to);
    await (way === "drag" ? drag(page, from, to, DRAG_MS) : action(page, move).click());
    delays[way].push(await shown());
  }
}).finally(() => browser.close());

for (const [way, times] of Object.entries(delays)) {
  times.sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => times[Math.ceil(share * times.length) - 1].toFixed(0);
  const late = times.filter((time) => time > TARGET_MS).length;
  console.log(
    `${way}: median ${at(0.5)} ms, worst ${at(1)} ms; ${late} of ${times.length} over ${TARGET_MS} ms`,
  );
  if (late > 0) process.exitCode = 1;
}
