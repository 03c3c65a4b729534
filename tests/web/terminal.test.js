// The terminal panel in a real terminal. tests/panel/terminal has the finer points, without one.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { FIGURE_4, PROGRAM, scratchFolder } from "./program.js";
import { withTerminal } from "./tmux.js";

describe("the terminal panel", { concurrency: 3 }, () => {
  it("plays by the board's keys, the actions and typed moves, then saves and loads", () =>
    withTerminal(FIGURE_4.options, {}, async (terminal) => {
      await terminal.shows(/Press BTN3 four times/);
      terminal.keys("a", "a", "a", "a");
      await terminal.shows(/○ +● +○ +●[^]*digit is 5/);
      terminal.keys("5", "5");
      await terminal.shows(/1\. Player 1 put 5 on PD1/);
      await terminal.shows(/>Let Player 2 play</);
      terminal.keys("Enter");
      await terminal.shows(/>PD3 = 5</);
      terminal.keys("Right", "Right", "Right", "Enter");
      await terminal.shows(/Player 2 50[^]*>Let Player 2 play again</);
      terminal.keys("Enter");
      await terminal.shows(/>PD3 = 5</);
      terminal.keys(":", "d0", "Enter");
      await terminal.shows(/Player 2 100/);

      terminal.keys("S", "Enter");
      await terminal.shows(/Saved "ppm.jsonl"/);
      const saved = JSON.parse(readFileSync(path.join(terminal.folder, "ppm.jsonl"), "utf8"));
      assert.deepEqual(saved.moves, FIGURE_4.moves.slice(0, 3));
      terminal.keys("d");
      await terminal.shows(/Press BTN3 four times/);
      terminal.keys("O", "ppm.jsonx", "BSpace", "l", "Enter");
      await terminal.shows(/Player 2 100[^]*Loaded 3 moves/);
    }));

  it("follows the window's size", () =>
    withTerminal(["ppm"], {}, async (terminal) => {
      await terminal.shows(/^ Press BTN3 four times/m);
      terminal.resize(150, 40);
      await terminal.shows(/LD3 +Press BTN3|█ +○.*You 0/);
      terminal.resize(2, 2);
      terminal.resize(40, 12);
      await terminal.shows(/DISPLAY=0000[^]*Start the game/);
      terminal.resize(80, 24);
      await terminal.shows(/████[^]*Q quit/);
    }));

  it("draws in ASCII on a terminal without UTF-8 or colours", () =>
    withTerminal(["ppm"], { LC_ALL: "C", TERM: "vt100" }, async (terminal) => {
      assert.doesNotMatch(await terminal.shows(/#### +####[^]*Q quit/), /[^\n -~]/);
      terminal.keys("7");
      await terminal.shows(/\[7\] +\| +\|/);
    }));

  for (const key of ["Q", "C-c"]) {
    it(`puts the terminal back after ${key}`, () =>
      withTerminal(["ppm"], {}, async (terminal) => {
        const modes = () => terminal.tmux("display", "-p", "#{alternate_on} #{cursor_flag}").trim();
        await terminal.shows(/Q quit/);
        assert.equal(modes(), "1 0");
        terminal.keys(key);
        await terminal.shows(/status 0\nrestored/);
        assert.equal(modes(), "0 1");
      }));
  }

  for (const TERM of ["dumb", "no-such-terminal"]) {
    it(`says that it cannot draw on ${TERM}`, () =>
      withTerminal(["ppm"], { TERM }, (terminal) =>
        terminal.shows(/cannot draw on a terminal of type[^]*status 2\nrestored/),
      ));
  }

  it("says that it needs a terminal when it has none", () => {
    const run = spawnSync(PROGRAM, ["play", "ppm", "--terminal"], {
      encoding: "utf8",
      env: { ...process.env, XDG_STATE_HOME: scratchFolder() },
    });
    assert.deepEqual([run.status, run.stdout], [2, ""]);
    assert.match(run.stderr, /--terminal needs a terminal/);
  });
});
