// A line of LED characters.
import { set, setText, svg } from "../dom.js";
import { tint } from "./common.js";

const COLUMNS = 16;

/** @type {import("./index.js").Drawing} */
export function drawText({ part, group, width, height }) {
  const { dark, lit } = tint(part.colour);
  const pitch = (width - 24) / COLUMNS;
  const tall = Math.min(2 * pitch, height - 24);
  const top = (height - 4 - tall) / 2;
  const frame = { x: 8, y: top - 6, width: width - 16, height: tall + 12, rx: 3 };
  group.append(svg("rect", { ...frame, fill: "#0b0908", stroke: "#3d4147" }));

  const characters = Array.from({ length: COLUMNS }, (_, column) => {
    const x = 12 + pitch * column;
    const character = svg("text", { x: x + pitch / 2, y: top + tall / 2, fill: lit });
    set(character, {
      "font-size": 1.55 * pitch,
      "font-weight": "bold",
      "text-anchor": "middle",
      "dominant-baseline": "central",
    });
    const cell = { x: x + 0.5, y: top, width: pitch - 1, height: tall };
    group.append(svg("rect", { ...cell, fill: dark, opacity: 0.3 }), character);
    return character;
  });
  return ({ levels }) =>
    characters.forEach((character, column) =>
      setText(character, String.fromCharCode(levels[column])),
    );
}
