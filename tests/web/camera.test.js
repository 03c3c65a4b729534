// Checkers on a board of real pieces: the drawn table, a webcam, and the projector's window.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { launch, middle, notInFirefox, pages, says, withPage } from "./browser.js";
import { eventually, scratchFolder } from "./program.js";

/** @import { Locator, Page } from "playwright-core" */

const open = pages();
const options = ["checkers", "--camera", "--player", "classic"];

/**
 * Drags between two points of an element, which are given as shares of its size.
 * @param {Locator} area
 * @param {number[][]} points
 */
async function dragIn(area, ...points) {
  const box = await area.boundingBox();
  assert.ok(box);
  const { mouse } = area.page();
  for (const [index, [x, y]] of points.entries()) {
    await mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: 2 });
    await (index === 0 ? mouse.down() : mouse.up());
  }
}

/** @param {Page} page */
async function play11to15(page) {
  await says(page.locator("#prompt"), /make it on the board/);
  await dragIn(page.locator(".camera img").first(), [0.375, 0.62], [0.46, 0.51]);
  await says(page.locator("#log"), /You played 11-15/);
}

test("a piece that is dragged on the drawn table is a move", { timeout: 60_000 }, () =>
  open(options, async (page) => {
    await play11to15(page);
    await says(page.locator("#prompt"), /Make the computer's move on the board/);
  }),
);

test("the projector's window shows the chip's picture, and is fitted", { timeout: 60_000 }, () =>
  open(options, async (page, server) => {
    const opening = page.context().waitForEvent("page");
    await page.getByRole("button", { name: "Open the projector" }).click();
    const projector = await opening;
    const picture = projector.locator(".sheet img[src]");
    const source = await picture.getAttribute("src");

    const handle = projector.getByRole("button", { name: "Far left corner" });
    await projector.mouse.move(...(await middle(handle)));
    await projector.mouse.down();
    await projector.mouse.move(40, 60);
    await projector.mouse.up();
    const box = await picture.boundingBox();
    assert.deepEqual(
      [box?.x, box?.y].map((at) => Math.round(at ?? 0)),
      [40, 60],
    );

    await page.bringToFront();
    await eventually(async () => {
      const { machine, frame } = await server.state();
      const index = machine.board.parts.findIndex(({ name }) => name === "PICTURE");
      assert.deepEqual(frame.parts[index].readings, ["on"]);
    });
    await play11to15(page);
    await eventually(async () => assert.notEqual(await picture.getAttribute("src"), source));
  }),
);

/** A film for Chromium's fake camera: the start for three seconds, and then 11-15 for three. */
function writeFilm() {
  const [width, height] = [320, 240];
  /** @param {boolean} moved */
  function frame(moved) {
    const planes = [1, 2, 2].map((shrink, channel) =>
      Buffer.alloc((width * height) / shrink ** 2).map((_, at) => {
        const [x, y] = [
          (at % (width / shrink)) * shrink,
          Math.floor(at / (width / shrink)) * shrink,
        ];
        const [u, v] = [(x - 60) / 24, (y - 24) / 24];
        const [column, row] = [Math.floor(u), Math.floor(v)];
        if ((column + row) % 2 === 0) return [200, 115, 135][channel];
        const near = moved && row > 3 && row < 6 && column === 7 - row ? row === 4 : row >= 5;
        const isPiece = Math.hypot(u - column - 0.5, v - row - 0.5) < 0.4 && (near || row <= 2);
        return (isPiece ? (near ? [90, 100, 210] : [230, 128, 128]) : [70, 120, 110])[channel];
      }),
    );
    return Buffer.concat([Buffer.from("FRAME\n"), ...planes]);
  }
  const file = path.join(scratchFolder(), "film.y4m");
  const header = Buffer.from(`YUV4MPEG2 W${width} H${height} F10:1 Ip A1:1 C420jpeg\n`);
  const [start, moved] = [frame(false), frame(true)];
  writeFileSync(file, Buffer.concat([header, ...Array(30).fill(start), ...Array(30).fill(moved)]));
  return file;
}

const filmed = { timeout: 90_000, ...notInFirefox("it has no fake camera that plays a film") };

test("a move is read from the webcam once the corners are marked", filmed, async () => {
  const browser = await launch([
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${writeFilm()}`,
  ]);
  await withPage(browser, { options }, async (page) => {
    await page.getByLabel("What the camera sees").selectOption("Your webcam");
    await says(page.locator("#prompt"), /Set the pieces/);
    const view = page.locator(".camera .corners");
    for (const [x, y] of [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ]) {
      await dragIn(view, [0.25 + x / 2, 0.15 + 0.7 * y], [(60 + 192 * x) / 320, 0.1 + 0.8 * y]);
    }
    await says(page.locator("#log"), /You played 11-15/);
  }).finally(() => browser.close());
});
