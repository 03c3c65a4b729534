// Players, blocks and projects in the site's editor, beside the installed program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { PHONE, assertInView, pages, says } from "../browser.js";
import { PROGRAM, eventually, serve } from "../program.js";
import {
  board,
  built,
  openFile,
  replaceText,
  reportOf,
  signalsAfter,
  source,
  zipOf,
} from "./editing.js";

const EDITOR = ["editor.html"];
const ON_PD0 = readFileSync("examples/lab/step1_add.v", "utf8");
const run = (...words) => execFileSync(PROGRAM, words, { encoding: "utf8", cwd: "examples/lab" });

describe("the site's editor", () => {
  const open = pages();

  it("marks an error on its line, and reloads the player into the same game", () =>
    open(["editor.html?seed=1"], async (page, server) => {
      await built(page);
      await board(page).locator('#guide button[value="continue"]').click();
      await board(page).locator('#guide button[value="d0"]').click();
      await board(page).locator("#log li").first().waitFor();

      await replaceText(page, ON_PD0.replace("4'b0001", "<b>"));
      assert.match(await built(page, "broken"), /ppm_player\.v, line 18/);
      await page.locator("#problems button").first().click();
      await says(page.locator(".cm-lintRange-error").first().locator(".."), /<b>/);

      assert.match(await reportOf(page, "Match"), /no match until/);

      await replaceText(page, ON_PD0);
      await built(page);
      await says(board(page).locator("#circuits"), /was reloaded: version 2/);
      assert.ok((await server.state()).guide.log.length > 0);
    }));

  it("mends what slang refuses and the vendors' tools take", () =>
    open(EDITOR, async (page) => {
      const extra = "module inner(input a); endmodule\n";
      await replaceText(
        page,
        extra + ON_PD0.replace("endmodule", "inner u(.a(my_turn),);\nendmodule"),
      );
      await built(page);
    }));

  it("scores a match as the program does, and checks a player", () =>
    open(EDITOR, async (page) => {
      await page.selectOption("#design", "step3_code");
      await built(page);
      await page.selectOption("#opponent", "chip:course");
      const scoreIn = (text) => text.match(/^Score.*/m)[0];
      const native = run(
        "match",
        "ppm",
        "step3_code.v",
        "chip:course",
        "--games",
        "100",
        "--seed",
        "1",
      );
      assert.equal(scoreIn(await reportOf(page, "Match")), scoreIn(native));
      const gamesIn = (text) => text.match(/^ +games .*/gm);
      assert.deepEqual(
        gamesIn(await reportOf(page, "Check")),
        gamesIn(run("check", "step3_code.v")),
      );
    }));

  it("builds every design that it offers", () =>
    open(EDITOR, async (page) => {
      const ids = await page
        .locator("#design option")
        .evaluateAll((all) => all.map(({ value }) => value));
      assert.ok(ids.includes("breakout") && ids.includes("course/6-player"));
      for (const id of ids) {
        await page.selectOption("#design", id);
        await page.waitForFunction((id) => history.state === id, id);
        await built(page);
        const lesson = await page.locator("#lesson").evaluate(({ href }) => href);
        assert.equal((await fetch(lesson)).status, 200);
      }
    }));

  it("shows where an experiment's block differs, and proves a right one", () =>
    open(EDITOR, async (page) => {
      await page.selectOption("#design", "course/2-adder");
      assert.match(await reportOf(page, "Check"), /These inputs show a difference/);
      await replaceText(page, readFileSync("rtl/ppm/ppm_adder.sv", "utf8"));
      assert.match(await reportOf(page, "Check"), /prove[nd]/i);
    }));

  it("computes every operator of a project as the program does", () =>
    open(EDITOR, async (page, site) => {
      const folder = "tests/web/projects/operators";
      await openFile(page, "operators.zip", zipOf(folder));
      await built(page);
      const server = await serve(folder);
      try {
        await eventually(async () => assert.ok((await server.state()).signals.time > 0));
        const expected = await signalsAfter(server, 2);
        assert.ok(Object.keys(expected).some((name) => name.endsWith("sum")));
        assert.deepEqual(await signalsAfter(site, 2), expected);
      } finally {
        await server.stop();
      }
    }));

  it("runs a project that is dropped on it", () =>
    open(EDITOR, async (page) => {
      await source(page).evaluate(
        (editor, bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], "game.zip"));
          editor.dispatchEvent(
            new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
          );
        },
        [...zipOf("tests/web/projects/devices")],
      );
      await says(board(page).locator("#board-title"), /Nexys A7/);
      await board(page).locator(".monitor canvas").waitFor();
    }));

  it("says what takes the installed program, and what is no zip", () =>
    open(EDITOR, async (page) => {
      await openFile(page, "mine.vhd", Buffer.from("entity mine is end;"));
      assert.match(await built(page, "broken"), /VHDL needs GHDL.*installed program/);
      await page
        .locator("#files-picker")
        .setInputFiles({ name: "<i>.zip", mimeType: "text/plain", buffer: Buffer.from("no") });
      await says(page.locator("#toast.error"), /"<i>\.zip" cannot be unpacked/);
    }));

  it("stops a design that never ends, and a worker that dies, and keeps the text", () =>
    open(EDITOR, async (page) => {
      await replaceText(
        page,
        ON_PD0.replace("endmodule", "integer i; always @* while (1) i = i + 1;\nendmodule"),
      );
      assert.match(await built(page, "broken"), /loop/);

      await replaceText(page, `// kept\n${ON_PD0}`);
      await built(page);
      await board(page)
        .locator("body")
        .evaluate(() => void window.gamechip.ask({ route: "state", work: {} }).catch(() => {}));
      assert.match(await built(page, "broken"), /The simulation was stopped/);
      await says(source(page), /^\/\/ kept/);
      assert.match(await reportOf(page, "Match"), /Score/);
    }));

  it("fits a phone", () =>
    open(
      EDITOR,
      async (page) => {
        await built(page);
        await assertInView(page.locator("#design, #file"));
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      },
      PHONE,
    ));
});
