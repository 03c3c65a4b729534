// A matrix keypad of four rows.
import { print } from "../board/silkscreen.js";
import { svg } from "../dom.js";
import { placed, slab } from "./common.js";

const ROWS = 4;

/** @type {import("./index.js").Drawing} */
export function drawKeypad({ part, group, width, height, control }) {
  const columns = part.elements.length / ROWS;
  const pitch = Math.min((width - 26) / columns, (height - 24) / ROWS);
  const [left, top] = [(width - columns * pitch) / 2, (height - 5 - ROWS * pitch) / 2];
  const housing = { fill: "#1b1d21", rx: 8, stroke: "#3a3f44" };
  group.append(
    placed(width / 2, (height - 5) / 2, 1, slab(columns * pitch + 8, ROWS * pitch + 8, housing)),
  );

  part.elements.forEach(({ key, caption }, index) => {
    const x = left + (index % columns) * pitch;
    const y = top + Math.floor(index / columns) * pitch;
    const cap = svg(
      "g",
      { class: "cap" },
      slab(48, 48, { fill: caption ? "#8c3030" : "#2f5d9b", rx: 6 }),
      print(key, 0, caption ? 3 : 9, { size: 25 }),
      print(caption, 0, 18, { size: 11, room: 44 }),
    );
    control(index, { x, y, width: pitch, height: pitch }).append(
      placed(x + pitch / 2, y + pitch / 2, pitch / 62, slab(52, 52, { class: "well", rx: 8 }), cap),
    );
  });
  return () => {}; // The style sheet sinks a key that is down.
}
