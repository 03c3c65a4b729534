#!/usr/bin/env node
// Retakes docs/images/NAME.png for the named machines, or for all. "circuit" names the picture of a
// user's circuit. Needs `npm ci` and pngquant.
//
//   GAMECHIP=build/gamechip scripts/screenshots.mjs [MACHINE...]
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { launch, playOn, playUntilMove, says, withPage } from "../tests/web/browser.js";
import { allMachines, scratchFolder } from "../tests/web/program.js";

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

process.chdir(scratchFolder());
writeFileSync(PLAYER, PLAYER_TEXT);
const given = process.argv.slice(2);
const names =
  given.length > 0 ? given : [...(await allMachines()).map(({ name }) => name), "circuit"];
mkdirSync(FOLDER, { recursive: true });
const browser = await launch();
try {
  for (const name of names) {
    const device = { viewport: { width: 1280, height: 740 } };
    const isCircuit = name === "circuit";
    const options = [...(isCircuit ? ["--player", PLAYER] : [name]), "--seed", "5"];
    await withPage(browser, { options, device }, async (page, server) => {
      await (isCircuit ? saveAMistake : playALittle)(page, server);
      const small = execFileSync("pngquant", ["--strip", "-"], { input: await page.screenshot() });
      writeFileSync(new URL(`${name}.png`, FOLDER), small);
      console.log(`docs/images/${name}.png: ${Math.round(small.length / 1024)} KiB`);
    });
  }
} finally {
  await browser.close();
}
