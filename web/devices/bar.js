// An upright bar of LEDs.
import { glow, light, placed, shine, slab, tint } from "./common.js";

/** @type {import("./index.js").Drawing} */
export function drawBar({ part, group, width, height }) {
  const { dark, lit, core } = tint(part.colour);
  const body = { width: Math.min(width - 18, 44), height: height - 12 };
  const pitch = (body.height - 6) / part.elements.length;
  const segment = { width: body.width - 10, height: pitch - 6 };
  const lamps = part.elements.map(() =>
    light(
      glow(part.colour, 0, 0, segment.width * 0.8),
      slab(segment.width, segment.height, { fill: lit, rx: 1.5 }),
      slab(segment.width - 10, segment.height / 3, { fill: core, rx: 2 }),
    ),
  );
  const segments = lamps.map((lamp, index) =>
    placed(
      0,
      (index - (lamps.length - 1) / 2) * pitch,
      1,
      slab(segment.width, segment.height, { fill: dark, rx: 1.5 }),
      lamp,
    ),
  );
  const housing = slab(body.width, body.height, { fill: "#101113", rx: 3, stroke: "#3a3f44" });
  group.append(placed(width / 2, (height - 6) / 2, 1, housing, ...segments));
  return ({ levels }) => lamps.forEach((lamp, index) => shine(lamp, levels[index]));
}
