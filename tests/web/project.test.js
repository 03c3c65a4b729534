// A user's project in both panels. tests/web/projects has the designs.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { PHONE, assertInView, control, downloaded, pages, reads, says } from "./browser.js";
import { eventually } from "./program.js";
import { copyOf } from "./projects.js";
import { withTerminal } from "./tmux.js";

/** @import { Page } from "playwright-core" */

/**
 * Where the red stripe starts on the page's monitor; -1 before the first picture.
 * @param {Page} page
 */
const stripeOf = (page) =>
  page.locator(".monitor canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const row = canvas.getContext("2d")?.getImageData(0, 100, canvas.width, 1).data ?? [];
    return Math.floor(row.findIndex((byte, index) => index % 4 === 0 && byte > 0) / 4);
  });

/**
 * The LEDs as a binary number.
 * @param {import("./browser.js").Server} server
 * @param {number} expected
 */
const lights = (server, expected) =>
  eventually(async () => {
    const { machine, frame } = await server.state();
    const { text } = frame.parts[machine.board.parts.findIndex(({ name }) => name === "LD")];
    assert.equal(Number(text), expected);
  });

describe("a project in the page", () => {
  const open = pages();

  it("shows its board and a picture that a held key moves", () =>
    open([copyOf("devices").folder], async (page) => {
      await says(page.locator("#board-title"), /Nexys A7/);
      await says(page.locator("#speed"), /% of real time/);
      await eventually(async () => assert.equal(await stripeOf(page), 100));
      await control(page, "SW0").click();
      await says(page.locator("#choice-list"), /top/);

      await page.getByRole("radio", { name: "Board", exact: true }).click();
      await page.keyboard.down("ArrowRight");
      await eventually(async () => assert.ok((await stripeOf(page)) > 110));
      await page.keyboard.up("ArrowRight");
      await page.getByRole("button", { name: "Power" }).click();
      await eventually(async () => assert.equal(await stripeOf(page), 100));

      const { bytes } = await downloaded(page, "Screenshot");
      assert.deepEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [640, 480]);
      await page.getByRole("button", { name: "Fill the window" }).click();
      const filled = await page.locator(".monitor canvas").boundingBox();
      assert.ok(filled && filled.height > 650);
      await page.keyboard.press("Escape");
      await assertInView(control(page, "BTNU"));
    }));

  it("gives the keys to the keyboard, the terminal or a button of one's choice", () =>
    open([copyOf("devices").folder], async (page, server) => {
      await page.getByRole("radio", { name: "PS/2 keyboard", exact: true }).click();
      await page.keyboard.press("a");
      await lights(server, 0x1c);

      await page.getByRole("radio", { name: "Terminal", exact: true }).click();
      await page.keyboard.type("<b>hi");
      await says(page.getByRole("log", { name: "The terminal's text" }), /<b>hi/);

      await page.getByRole("radio", { name: "Board", exact: true }).click();
      await page.locator('[data-binds="BTNU"]').click();
      await page.keyboard.press("j");
      await page.reload();
      await page.getByRole("radio", { name: "Board", exact: true }).click();
      await page.keyboard.down("j");
      await lights(server, 0x101c);
      await page.keyboard.up("j");
      await lights(server, 0x1c);
    }));

  it("reloads on a save, outlives a mistake, and saves its proposed wiring", () => {
    const project = copyOf("devices");
    return open([project.folder], async (page) => {
      await eventually(async () => assert.equal(await stripeOf(page), 100));
      project.save("left = 100;", "left = <b>;");
      await says(page.locator("#build"), /last good.*top\.v.*left = <b>;/s);
      assert.equal(await stripeOf(page), 100);
      project.save("left = 100;", "left = 200;");
      await eventually(async () => assert.equal(await stripeOf(page), 200));

      await page.getByRole("button", { name: "Save as gamechip.toml" }).click();
      await page.locator("#proposal").waitFor({ state: "hidden" });
      assert.match(project.config(), /kind = "buzzer"/);
    });
  });

  it("steps by a clock, and shows a signal that is found by its name", () =>
    open([copyOf("devices").folder], async (page) => {
      await page.getByRole("button", { name: "Pause" }).click();
      await says(page.locator("#speed"), /Paused/);
      await page.getByRole("tab", { name: "Signals" }).click();
      await page.locator('#signals input[type="text"]').fill("top.count");
      const value = page.locator("#signals .value").first();
      const count = async () => parseInt((await value.textContent()) ?? "", 16);
      const before = await eventually(async () => {
        assert.ok((await count()) >= 0);
        return count();
      });
      await page.getByRole("button", { name: "Show top.count as a wave" }).click();
      await page.getByRole("button", { name: "Step one clock" }).click();
      await eventually(async () => assert.equal(await count(), (before + 1) % 2 ** 17));
      await page.getByRole("tab", { name: "Waves" }).click();
      await says(page.locator("#wave-names"), /count/);
    }));

  it("answers on a phone while the design is far slower than real time", () =>
    open(
      [copyOf("slow").folder],
      async (page, server) => {
        await says(page.locator("#title"), /^<i>Slow<\/i>$/);
        await says(page.locator("#speed"), /^[\d.]{1,4}% of real time/);
        await control(page, "SW0").click();
        await eventually(async () => assert.ok(Number((await server.state()).guide.speed) < 0.5));
        await reads(page, "SW", "1");
        assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
      },
      PHONE,
    ));
});

describe("a project in the terminal", () => {
  it("draws the monitor, finds signals and shows their waves", () =>
    withTerminal([copyOf("devices").folder], {}, async (terminal) => {
      await terminal.shows(/speed [\d.]+%[^]*(^ {9}███.*\n){20}/m);
      terminal.keys("W", "hsync", "Enter");
      await terminal.shows(/a column is 500 us[^]*hsync +[01] .*░/);
      terminal.keys("+", "+", "+", "+", "+", "+", "+", "+");
      await terminal.shows(/hsync +[01] .*▔│▁+│▔/);
    }));
});
