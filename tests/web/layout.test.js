// Where the parts of each board go on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { narrowLayout, overlap } from "../../web/board/layout.js";
import { allMachines } from "./program.js";

const machines = await allMachines();

for (const { name, board } of machines) {
  test(`the parts of ${name} fit a phone's board, and none covers another`, () => {
    const { width, height, parts } = narrowLayout(board);
    for (const box of parts) {
      assert.ok(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height);
      assert.deepEqual(
        parts.filter((other) => overlap(box, other)),
        [box],
      );
    }
  });
}

test("Nim's stacks stand side by side on a phone, each beside its button", () => {
  const board = machines.find(({ name }) => name === "nim")?.board;
  assert.ok(board);
  const { parts } = narrowLayout(board);
  const boxes = Object.fromEntries(board.parts.map(({ name }, index) => [name, parts[index]]));
  for (const stack of [1, 2, 3]) {
    const [bar, button] = [boxes[`STACK${stack}`], boxes[`TAKE${stack}`]];
    assert.equal(bar.y, 0);
    assert.equal(button.x, bar.x + bar.width);
    assert.equal(button.y + button.height, bar.height);
  }
});
