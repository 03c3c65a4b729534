// Works and reads a board that is played on its screen, of eight tiles by eight.

/** @import { Page } from "playwright-core" */
/** @typedef {[column: number, row: number]} Tile */

/**
 * Where the middle of a tile is in the window.
 * @param {Page} page
 * @param {Tile} tile
 * @returns {Promise<[number, number]>}
 */
export async function middleOf(page, [column, row]) {
  const picture = page.locator("#board .screen image[href]").first();
  await picture.waitFor();
  const { x, y, width, height } = await picture.evaluate((image) =>
    image.getBoundingClientRect().toJSON(),
  );
  return [x + (width * (column + 0.5)) / 8, y + (height * (row + 0.5)) / 8];
}

/**
 * @param {Page} page
 * @param {Tile} from
 * @param {Tile} to
 * @param {number} milliseconds How long the piece is carried.
 */
export async function drag(page, from, to, milliseconds = 0) {
  await page.mouse.move(...(await middleOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, to)), { steps: 3 });
  await page.waitForTimeout(milliseconds);
  await page.mouse.up();
}

/**
 * Starts to watch for a red piece on a tile of the page's own picture. What it returns waits for
 * one, and gives the milliseconds from the last release of the pointer to the frame that had it.
 * @param {Page} page
 * @param {Tile} tile
 */
export async function watchForRed(page, [column, row]) {
  const watch = await page.evaluateHandle(
    ([x, y]) => {
      const image = /** @type {SVGImageElement} */ (document.querySelector("#board .screen image"));
      const probe = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
      let released = 0;
      addEventListener("pointerup", (event) => (released = event.timeStamp), { capture: true });
      /** @type {Promise<number>} */
      const delay = new Promise((resolve) => {
        const look = () => {
          probe?.drawImage(image, x, y, 1, 1, 0, 0, 1, 1);
          const [red, green] = probe?.getImageData(0, 0, 1, 1).data ?? [0, 0];
          if (red <= 2 * green) return;
          pictures.disconnect();
          resolve(performance.now() - released);
        };
        const pictures = new MutationObserver(() => requestAnimationFrame(look));
        pictures.observe(image, { attributeFilter: ["href"] });
      });
      return { delay };
    },
    [64 * column + 32, 64 * row + 52],
  );
  return () => watch.evaluate(({ delay }) => delay);
}

/**
 * The tile of a square of checkers, for a person who plays Black.
 * @param {number} square
 * @returns {Tile}
 */
export function tileOf(square) {
  const row = Math.floor((32 - square) / 4);
  return [2 * ((32 - square) % 4) + 1 - (row % 2), row];
}
