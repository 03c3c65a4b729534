// Choosing among the games of a file, and loading a bare position.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { AT_ONCE, load, pages, says } from "./browser.js";
import { scratchFolder } from "./program.js";
import { withTerminal } from "./tmux.js";

const COUNT = 5000;
/** Over 1 MiB. Only the last game begins with 9-13. */
const COLLECTION = Array.from({ length: COUNT }, (_, index) => {
  const moves = index === COUNT - 1 ? "9-13 22-18" : "11-15 23-19";
  return `[Black "Ann ${index + 1}"]\n[White "<b>Ben"]\n\n1. ${moves} {${"word ".repeat(50)}} *\n`;
}).join("\n");

describe("loading a file", AT_ONCE, () => {
  const open = pages();

  it("offers each of thousands of games", () =>
    open(["nim"], async (page) => {
      await load(page, "club.pdn", Buffer.from(COLLECTION));
      await says(page.locator("#picker-count"), /200 of 5000 games/);
      await page.keyboard.type("ann 5000");
      await page.getByRole("button", { name: "5000. Ann 5000 v <b>Ben" }).click();
      await says(page.locator("#toast"), /^Loaded 2 moves of game 5000/);
      await says(page.locator("#log"), /9-13/);
    }));

  it("offers the games of JSON Lines, and says why one is bad", () =>
    open([], async (page) => {
      const games = [
        '{"game":"nim","moves":["1-1"]}',
        '{"game":"nim"}',
        '{"game":"tictactoe","moves":["5"]}',
      ];
      await load(page, "games.jsonl", Buffer.from(games.join("\n")));
      await says(page.locator("#picker-list li").nth(1), /"moves" is missing/);
      await page.getByRole("button", { name: "3. tictactoe" }).click();
      await says(page.locator("#title"), /Tic-tac-toe/);
    }));

  it("takes a bare FEN, from a file or pasted", () =>
    open([], async (page, server) => {
      await load(page, "problem.txt", Buffer.from("W:W18,K22:B1,2\r\n"));
      await says(page.locator("#facts"), /as White2 pieces, 1 king/);

      await page.locator("#games").click();
      await page.getByLabel("A FEN or a game").fill("B:W32:B1,2,3");
      await page.keyboard.press("Enter");
      await says(page.locator("#facts"), /You \(red\), as Black3 pieces/);
      assert.equal((await server.state()).guide.log.length, 0);
    }));

  it("offers each game in the terminal, and by --game", () => {
    const file = path.join(scratchFolder(), "club.pdn");
    writeFileSync(file, COLLECTION);
    return withTerminal(["--load", file, "--game", "7"], {}, async (terminal) => {
      await terminal.shows(/Loaded 2 moves of game 7/);
      terminal.keys("O", file, "Enter");
      await terminal.shows(/200 of 5000 games[^]*> 1\. Ann 1 v/);
      terminal.keys("Up", "Enter", "ann 5000", "Enter", "Enter");
      await terminal.shows(/Loaded 2 moves of game 5000/);
    });
  });
});
