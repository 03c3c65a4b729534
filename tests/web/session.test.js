// What surrounds a game in the page: settings, files, reloading and the connection.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, it } from "node:test";
import { AT_ONCE, action, downloaded, load, pages, playOn, reads, says } from "./browser.js";
import { FIGURE_4, eventually, serve } from "./program.js";
import { notOnSite } from "./site.js";

describe("a session in the page", AT_ONCE, () => {
  const open = pages();

  it(
    "keeps the game over a reload, and saves it for loading",
    notOnSite("a reload offers the game"),
    () =>
      open(FIGURE_4.options, async (page, server) => {
        await page.getByRole("button", { name: "Save" }).click();
        await says(page.locator("#toast.error"), /game/);

        await playOn(page, server, 1);
        await page.reload();
        await reads(page, "DISPLAY", "5000");
        await says(page.locator("#log"), /^Player 1 put 5 on PD3/);

        const saved = await downloaded(page, "Save");
        assert.equal(saved.name, "ppm.jsonl");
        assert.deepEqual(JSON.parse(saved.bytes.toString()).moves, ["d3"]);

        await load(page, "figure4.jsonl", await readFile("examples/ppm/figure4.jsonl"));
        await says(page.locator("#toast"), /^Loaded 9 moves/);
        await reads(page, "DISPLAY", "79D1");
        await load(page, saved.name, saved.bytes);
        await reads(page, "DISPLAY", "5000");
        assert.equal(await page.locator("#log li").count(), 1);
      }),
  );

  it("says what is wrong with a file, and keeps the game", () =>
    open([...FIGURE_4.options, "--load", "examples/ppm/figure4.jsonl"], async (page) => {
      await load(page, "<i>&.jsonl", Buffer.from('{"version":1,"game":"ppm","moves":["d9"]}'));
      await says(page.locator("#toast.error"), /"<i>&\.jsonl", line 1/);
      await load(page, "film.jsonl", Buffer.alloc(33 << 20));
      await says(page.locator("#toast.error"), /film\.jsonl.*32 MiB/);
      await reads(page, "DISPLAY", "79D1");
    }));

  it("changes the version, the opponent and the bounce", () =>
    open(["ppm"], async (page, server) => {
      await page.getByLabel("Player 2").selectOption("greedy");
      await says(page.locator("#toast"), /new game/);
      await page.getByLabel("Version").selectOption("3");
      await says(page.locator("#facts"), /Player 1 \(chip:greedy\).*Player 2 \(greedy\)/);
      await page.getByLabel("Player 1").waitFor();

      await page.getByRole("tab", { name: "Controls" }).click();
      await page.getByLabel("Bounce").fill("12");
      await eventually(async () => assert.equal((await server.state()).guide.bounce_ms, 12));
    }));

  it("goes to the list of machines, and back to the same game", () =>
    open(FIGURE_4.options, async (page, server) => {
      await playOn(page, server, 1);
      await page.getByRole("link", { name: "Machines" }).click();
      await page.getByRole("heading", { name: "Choose a machine" }).waitFor();
      await page.keyboard.press("d"); // Reset's hotkey, which must not work from here.
      await page.getByRole("button", { name: "Back to your game" }).click();
      await reads(page, "DISPLAY", "5000");
    }));

  it(
    "says when the connection is lost, and comes back by itself",
    notOnSite("there is no server"),
    () =>
      open(FIGURE_4.options, async (page, server) => {
        await server.stop();
        await page.getByRole("alert").getByText("connection to gamechip is lost").waitFor();
        const again = await serve("ppm", "--set", "digits=7", "--port", new URL(server.url).port);
        try {
          await page.getByRole("alert").waitFor({ state: "hidden" });
          await action(page, "continue").click();
          await reads(page, "RD", "7");
        } finally {
          await again.stop();
        }
      }),
  );
});
