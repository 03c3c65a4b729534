// A buzzer, with rings around it while it sounds.
import { print } from "../board/silkscreen.js";
import { svg } from "../dom.js";
import { light, placed, shine } from "./common.js";

/** @type {import("./index.js").Drawing} */
export function drawBuzzer({ part, group, width, height }) {
  const room = height - 16;
  const rings = light(
    ...[19, 23].map((r) =>
      svg("circle", { r, fill: "none", stroke: "#ffd84a", "stroke-width": 2 }),
    ),
  );
  const body = svg("circle", { r: 16, fill: "url(#epoxy)", stroke: "#565c61" });
  const hole = svg("circle", { r: 3, fill: "#000", stroke: "#565c61" });
  group.append(
    placed(width / 2, room / 2, Math.min(width, room) / 48, body, hole, rings),
    print(part.caption || part.name, width / 2, room + 10, { room: width }),
  );
  return ({ levels }) => shine(rings, levels[0]);
}
