#!/usr/bin/env node
// Retakes docs/images/NAME.png for the named machines, or for all. "camera", "circuit", "project",
// "bench" and "lab-feedback" name the other pictures, and with TEST_SITE=build/site, "editor". Needs
// `npm ci` and pngquant.
//
//   GAMECHIP=build/gamechip scripts/screenshots.mjs [MACHINE...]
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { control, launch, playOn, playUntilMove, says, withPage } from "../tests/web/browser.js";
import { allMachines, PROGRAM, scratchFolder } from "../tests/web/program.js";
import { SITE } from "../tests/web/site.js";
import { built, reportOf } from "../tests/web/site/editing.js";

const FOLDER = new URL("../docs/images/", import.meta.url);
const LOG_LINES = 4;
/** @type {Record<string, string[]>} For a machine whose guide offers no moves to choose from. */
const TYPED_MOVES = { mastermind: ["1234", "2546", "6715"] };

/** @type {import("../tests/web/browser.js").Visit} */
async function playALittle(page, server) {
  const typed = TYPED_MOVES[(await server.state()).machine.name];
  await playOn(page, server, typed?.length ?? LOG_LINES, typed);
  // On to a moment when the person has a move to choose, and no display is blinking.
  await playUntilMove(page, server);
  await page.getByRole("tab", { name: "Rules" }).click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
}

const PLAYER = "ppm_player.v";
const PLAYER_TEXT = readFileSync(
  new URL("../examples/lab/step2_try_all.v", import.meta.url),
  "utf8",
);

/** @type {import("../tests/web/browser.js").Visit} */
async function saveAMistake(page, server) {
  await playOn(page, server, 1);
  await page.getByRole("button", { name: "Step one move" }).click();
  await page.locator("#paused").waitFor();
  await page.getByRole("tab", { name: "Waves" }).click();
  await page.getByLabel("Time span").selectOption("0.5");
  writeFileSync(PLAYER, PLAYER_TEXT.replace("step + 4'd1;", "step + 4'd1"));
  await says(page.locator("#circuits"), /last good/);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
}

/** @type {import("../tests/web/browser.js").Visit} */
async function serveTheBall(page) {
  await page.locator(".monitor .mode", { hasText: "640" }).waitFor();
  await control(page, "BTNC").click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(2500);
}

/** @type {import("../tests/web/browser.js").Visit} */
async function moveARealPiece(page, server) {
  await says(page.locator("#prompt"), /make it on the board/);
  const body = JSON.stringify({ action: "drag 240,298 295,245" });
  await fetch(`${server.url}api/act`, { method: "POST", body });
  await says(page.locator("#prompt"), /computer's move/);
  await page.getByRole("tab", { name: "Signals" }).click();
  await page.waitForTimeout(500);
}

/** @param {string} name */
const inCheckout = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** @type {import("../tests/web/browser.js").Visit} */
async function readFeedback(page) {
  const work = [
    inCheckout("course/4-counters/lab.toml"),
    inCheckout("tests/course/wrong/ppm_wheel.v"),
  ];
  execFileSync(PROGRAM, ["grade", ...work, "--out", "graded"]);
  await page.goto("about:blank");
  await page.setViewportSize({ width: 900, height: 1200 });
  await page.setContent(
    readFileSync(`graded/feedback/${readdirSync("graded/feedback")[0]}`, "utf8"),
  );
}

/** @type {import("../tests/web/browser.js").Visit} */
async function playAMatch(page) {
  await page.selectOption("#design", "step3_code");
  await built(page);
  await page.selectOption("#opponent", "chip:course");
  await reportOf(page, "Match");
  await page.mouse.move(0, 0);
}

/** @type {Record<string, {given: string[], act: import("../tests/web/browser.js").Visit}>} */
const OWN = {
  camera: { given: ["checkers", "--camera", "--player", "chip:best"], act: moveARealPiece },
  circuit: { given: ["--player", PLAYER], act: saveAMistake },
  project: { given: [inCheckout("examples/breakout")], act: serveTheBall },
  bench: {
    given: ["run", inCheckout("examples/bench/counter_tb.v")],
    act: (page) => page.waitForTimeout(1000),
  },
  ...(SITE && { editor: { given: ["editor.html"], act: playAMatch } }),
  "lab-feedback": { given: [], act: readFeedback },
};

process.chdir(scratchFolder());
writeFileSync(PLAYER, PLAYER_TEXT);
const names = process.argv.slice(2);
if (names.length === 0) {
  names.push(...(await allMachines()).map(({ name }) => name), ...Object.keys(OWN));
}
mkdirSync(FOLDER, { recursive: true });
const browser = await launch();
try {
  for (const name of names) {
    const device = { viewport: { width: 1280, height: 740 } };
    const { given, act } = OWN[name] ?? { given: [name], act: playALittle };
    const options = given[0] === "run" ? given : [...given, "--seed", "5"];
    await withPage(browser, { options, device }, async (page, server) => {
      await act(page, server);
      const small = execFileSync("pngquant", ["--strip", "-"], { input: await page.screenshot() });
      writeFileSync(new URL(`${name}.png`, FOLDER), small);
      console.log(`docs/images/${name}.png: ${Math.round(small.length / 1024)} KiB`);
    });
  }
} finally {
  await browser.close();
}
