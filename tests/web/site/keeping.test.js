// Nothing is lost or sent: the browser's storage, downloads, links, and life without the network.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { downloaded, pages, playOn, reads, says } from "../browser.js";
import { FIGURE_4, eventually } from "../program.js";
import { linkTo } from "../site.js";
import { built, openFile, replaceText, reportOf, source } from "./editing.js";

const EDITOR = ["editor.html"];
const MINE = `// mine: ü <img src=x>\n${readFileSync("examples/lab/step1_add.v", "utf8")}`;

async function sharedLink(page) {
  await page.getByRole("button", { name: "Share" }).click();
  return page.getByLabel("The link").inputValue();
}

describe("work on the site", () => {
  const open = pages();

  it("outlasts a reload, and can be downloaded and shared", () =>
    open(EDITOR, async (page) => {
      await replaceText(page, MINE);
      await built(page);
      await page.reload();
      await says(source(page), /^\/\/ mine: ü <img/);
      assert.deepEqual(await downloaded(page, "Download"), {
        name: "ppm_player.v",
        bytes: Buffer.from(MINE),
      });

      await page.goto(await sharedLink(page));
      await says(page.locator("#design option:checked"), /\(shared\)/);
      await says(source(page), /^\/\/ mine: ü <img/);
      assert.equal(await page.locator('optgroup[label="Your work"] option').count(), 2);
    }));

  it("keeps a file's line ends, never damages another encoding, and knows its own download", () =>
    open(EDITOR, async (page) => {
      const starter = readFileSync("course/2-adder/ppm_adder.v", "utf8").replaceAll("\n", "\r\n");
      const latin1 = Buffer.from(`// größe\r\n${starter}`, "latin1");
      for (const [bytes, edited] of [
        [Buffer.from(starter), Buffer.from(` ${starter}`)],
        [latin1, latin1],
      ]) {
        await openFile(page, "ppm_adder.v", bytes);
        await says(source(page), bytes === latin1 ? /^\/\/ gr/ : /ppm_adder/);
        await source(page).press("Space");
        assert.deepEqual((await downloaded(page, "Download")).bytes, edited);
        assert.match(await reportOf(page, "Check"), /These inputs show a difference/);
      }
      await page.getByText("save it as UTF-8").waitFor();
    }));

  it("is built again when another tab changes it", () =>
    open(EDITOR, async (page, { url }) => {
      await replaceText(page, MINE);
      await built(page);
      const other = await page.context().newPage();
      await other.goto(`${url}editor.html`);
      await replaceText(other, `${MINE}oops`);
      await page.locator('#status[data-state="broken"]').waitFor();
    }));

  it("opens a design of version 1, and refuses a damaged or hostile link", () =>
    open(
      [`editor.html${linkTo("design", readFileSync("tests/fixtures/design-v1.json"))}`],
      async (page, { url }) => {
        await says(page.locator("#design option:checked"), /<b>Always PD0<\/b> \(shared\)/);
        await built(page);
        for (const [link, message] of [
          ["#design=AAAA", /damaged/],
          [linkTo("design", "{"), /holds no design/],
          [linkTo("design", '{"version":9}'), /another version/],
          [linkTo("design", '{"version":1,"kind":"player","files":{"..":"x"}}'), /holds no design/],
          [linkTo("design", " ".repeat(4 << 20)), /too much/],
        ]) {
          await page.goto(`${url}editor.html${link}`);
          await says(page.locator("#toast.error"), message);
        }
      },
    ));

  it("offers the last game after a reload, and shares it", () =>
    open(FIGURE_4.options, async (page, server) => {
      await playOn(page, server, 1);
      const link = await sharedLink(page);
      const other = await page.context().newPage();
      await other.goto(link);
      await reads(other, "DISPLAY", "5000");

      await page.waitForTimeout(1500); // The autosave's period.
      await page.goto(server.url);
      await says(page.locator("#banner"), /Your last game was kept/);
      await page.getByRole("button", { name: "Carry on" }).click();
      await reads(page, "DISPLAY", "5000");
    }));

  it("goes on when the host has gone", () =>
    open(EDITOR, async (page, server) => {
      await built(page);
      const filledCaches = async () => {
        const sizes = (await caches.keys()).map(
          async (name) => (await (await caches.open(name)).keys()).length,
        );
        return (await Promise.all(sizes)).filter(Boolean).length;
      };
      await eventually(async () => assert.equal(await page.evaluate(filledCaches), 2));
      await server.stop();
      await page.reload();
      await replaceText(page, MINE);
      await built(page);
      await page.goto(`${server.url}?play=nim`);
      await says(page.locator("#title"), /Nim/);
    }));
});
