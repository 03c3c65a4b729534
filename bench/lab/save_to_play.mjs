#!/usr/bin/env node
// Times a reload in the panel: from saving a circuit that was never built before, in the middle of
// a game, until it sits in the socket with the game played back into it.
//
//   GAMECHIP=build/gamechip bench/lab/save_to_play.mjs [SAVES]
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PROGRAM, eventually, scratchFolder, serve } from "../../tests/web/program.js";

const TARGET_SECONDS = 1;
const saves = Number(process.argv[2] ?? 5);
process.env.XDG_CACHE_HOME = scratchFolder();

/** @type {{name: string, text: string, edit: (text: string, save: number) => string}[]} */
const DESIGNS = [
  {
    name: "step3_code.v",
    text: readFileSync("examples/lab/step3_code.v", "utf8"),
    edit: (text, save) => text.replace("= rwd + ", `= rwd + ${save} + `),
  },
  {
    name: "ppm_player.vhd",
    text: execFileSync(PROGRAM, ["new", "ppm", "-", "--language", "vhdl"], { encoding: "utf8" }),
    edit: (text, save) => text.replace('x"00"', `std_logic_vector(to_unsigned(${save}, 8))`),
  },
];

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

for (const { name, text, edit } of DESIGNS) {
  const file = path.join(scratchFolder(), name);
  writeFileSync(file, text);
  const server = await serve("ppm", "--player", file, "--load", "examples/ppm/figure4.jsonl");
  const walls = [];
  try {
    for (let save = 1; save <= saves; ++save) {
      const start = performance.now();
      writeFileSync(file, edit(text, save));
      await eventually(async () => {
        const { circuits, guide } = await server.state();
        if (circuits[0].version !== save + 1) throw new Error(JSON.stringify(circuits));
        if (guide.log.length !== 9) throw new Error("the game was lost");
      });
      walls.push((performance.now() - start) / 1000);
    }
  } finally {
    await server.stop();
  }
  const worst = Math.max(...walls);
  console.log(
    `${name}: median ${median(walls).toFixed(2)} s, worst ${worst.toFixed(2)} s, ` +
      `target ${TARGET_SECONDS} s`,
  );
  if (worst >= TARGET_SECONDS) process.exitCode = 1;
}
