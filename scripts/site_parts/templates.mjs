// What the site's editor offers to start from: the checkout's starters, tutorial and course.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** @import { Template } from "../../site/editor/editor.js" */

const STARTERS = "src/lab/starter/templates";
const GAMES = { ppm: "Ppm", tictactoe: "Tic-tac-toe", nim: "Nim", mastermind: "Mastermind" };
const STEPS = {
  step1_add: "Step 1: add",
  step2_try_all: "Step 2: try all",
  step3_code: "Step 3: the code",
};
const BOARDS = { basys3: "Basys 3", "de10-lite": "DE10-Lite", "tiny-tapeout": "Tiny Tapeout" };

/**
 * @param {string} folder
 * @param {RegExp} wanted
 */
const filesIn = (folder, wanted) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => wanted.test(name))
      .map((name) => [name, readFileSync(path.join(folder, name), "utf8")]),
  );

/**
 * @param {string} name
 * @returns {Template}
 */
function experiment(name) {
  const lab = filesIn(`course/${name}`, /./);
  return {
    id: `course/${name}`,
    group: "The course",
    title: lab["lab.toml"].match(/^title = "(.*)"/m)?.[1] ?? name,
    kind: /^player =/m.test(lab["lab.toml"]) ? "player" : "block",
    machine: "ppm",
    files: filesIn(`course/${name}`, /\.v$/),
    lab,
    lesson: `manual/course/${name}/README.html`,
  };
}

/** @returns {Template[]} */
export function templates() {
  const player = /** @type {const} */ ({ kind: "player", lesson: "manual/docs/tutorial.html" });
  const project = /** @type {const} */ ({
    kind: "project",
    group: "Projects",
    lesson: "manual/docs/projects/README.html",
  });
  return [
    ...Object.entries(GAMES).flatMap(([machine, game]) =>
      Object.entries({ v: "Verilog", sv: "SystemVerilog" }).map(([extension, language]) => ({
        ...player,
        id: `${machine}.${extension}`,
        group: "Players",
        title: `${game} player, in ${language}`,
        machine,
        files: filesIn(STARTERS, new RegExp(`^${machine}_player\\.${extension}$`)),
        lesson: "manual/docs/players/README.html",
      })),
    ),
    ...Object.entries(STEPS).map(([name, title]) => ({
      ...player,
      id: name,
      group: "The tutorial",
      title,
      machine: "ppm",
      files: filesIn("examples/lab", new RegExp(`^${name}\\.v$`)),
    })),
    ...readdirSync("course")
      .filter((name) => /^\d/.test(name))
      .map(experiment),
    {
      ...project,
      id: "breakout",
      title: "Breakout, on VGA",
      files: filesIn("examples/breakout", /\.(v|xdc)$/),
    },
    ...Object.entries(BOARDS).map(([board, title]) => ({
      ...project,
      id: board,
      title: `A game for the ${title}`,
      board,
    })),
  ];
}
