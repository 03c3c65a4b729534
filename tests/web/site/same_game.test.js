// The same seed gives the same game on the site as in the program.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { pages, playOn, settled } from "../browser.js";
import { serve } from "../program.js";

const GUESSES = ["1234", "1356", "7654", "2461"];
const GAMES = [
  ["ppm", "--player", "best"],
  ["tictactoe", "--player", "random"],
  ["nim", "--player", "random"],
  ["mastermind"],
  ["checkers", "--player", "random"],
];

async function gameOn(page, server, machine) {
  await playOn(page, server, 4, machine === "mastermind" ? GUESSES : []);
  return (await settled(server)).log.slice(0, 4);
}

describe("a seed", () => {
  const open = pages();

  for (const game of GAMES) {
    const options = [...game, "--seed", "7"];
    it(`gives the same game of ${game[0]} in both`, () =>
      open(options, async (page, site) => {
        const onSite = await gameOn(page, site, game[0]);
        assert.equal(onSite.length, 4);
        const server = await serve(...options);
        const other = await page.context().newPage();
        try {
          await server.show(other);
          assert.deepEqual(await gameOn(other, server, game[0]), onSite);
        } finally {
          await server.stop();
        }
      }));
  }
});
