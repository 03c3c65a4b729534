// The browser that the tests drive: Chromium, or Firefox if TEST_BROWSER is "firefox". Each is found
// on the PATH, or by the environment variable CHROMIUM or FIREFOX.
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, firefox } from "playwright-core";

/** @import { Browser, Locator, Page } from "playwright-core" */

/**
 * @typedef {[x: number, y: number]} Point In the window.
 * @typedef {{name: string, mimeType: string, buffer: Buffer}} ChosenFile
 *
 * @typedef {object} Fingers
 * @property {(...points: Point[]) => Promise<unknown>} down Puts a finger on each point.
 * @property {(...points: Point[]) => Promise<unknown>} move Moves each finger, in the same order.
 * @property {() => Promise<unknown>} up Lifts them all.
 *
 * @typedef {object} Engine What the browsers do in different ways.
 * @property {(flags?: string[]) => Promise<Browser>} launch The flags are for Chromium.
 * @property {(page: Page) => Promise<Fingers>} fingers
 * @property {(page: Page) => Promise<{name: string, file: string}>} nextDownload
 * @property {(button: Locator, file: ChosenFile) => Promise<void>} chooseFile Answers the dialog that a
 *   button opens.
 */

/**
 * @param {string} variable
 * @param {string[]} names The first is also the name of its Debian package.
 */
function findProgram(variable, names) {
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => names.map((name) => path.join(folder, name)));
  const program = process.env[variable] ?? onPath.find((file) => existsSync(file));
  if (!program) throw new Error(`The browser is missing: sudo apt install ${names[0]}`);
  return program;
}

/** @type {Engine} */
const CHROMIUM = {
  launch: (flags = []) =>
    chromium.launch({
      executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser"]),
      args: ["--disable-gpu", "--disable-quic", ...flags],
    }),

  async fingers(page) {
    const session = await page.context().newCDPSession(page);
    /**
     * @param {"touchStart" | "touchMove" | "touchEnd"} type
     * @param {Point[]} points
     */
    const send = (type, points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    return {
      down: (...points) => send("touchStart", points),
      move: (...points) => send("touchMove", points),
      up: () => send("touchEnd", []),
    };
  },

  async nextDownload(page) {
    const download = await page.waitForEvent("download");
    return { name: download.suggestedFilename(), file: await download.path() };
  },

  async chooseFile(button, file) {
    const dialog = button.page().waitForEvent("filechooser");
    await button.click();
    await (await dialog).setFiles(file);
  },
};

/**
 * The page's WebDriver BiDi session. Playwright drives a stock Firefox through it, but passes on
 * neither touches nor the download of a blob. This uses private names of the pinned Playwright.
 * @param {any} page
 */
const bidiSession = (page) => page._connection.toImpl(page).delegate._session;

/** @type {Engine} */
const FIREFOX = {
  launch: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
      firefoxUserPrefs: { "dom.w3c_touch_events.enabled": 1, "ui.useOverlayScrollbars": 1 }, // As on a phone.
    }),

  async fingers(page) {
    const session = bidiSession(page);
    /** @type {Point[]} */
    let touched = [];
    /** @param {object[][]} fingers The actions of each. */
    const perform = (fingers) =>
      session.send("input.performActions", {
        context: session.sessionId,
        actions: fingers.map((actions, index) => ({
          type: "pointer",
          id: `finger ${index}`,
          parameters: { pointerType: "touch" },
          actions,
        })),
      });
    const goTo = (/** @type {Point} */ [x, y]) => ({ type: "pointerMove", x, y });
    return {
      down(...points) {
        touched = points;
        return perform(points.map((point) => [goTo(point), { type: "pointerDown", button: 0 }]));
      },
      move: (...points) => perform(points.map((point) => [goTo(point)])),
      up: () => perform(touched.map(() => [{ type: "pointerUp", button: 0 }])),
    };
  },

  async nextDownload(page) {
    const next = (/** @type {string} */ event) =>
      new Promise((resolve) => bidiSession(page).once(`browsingContext.${event}`, resolve));
    const [begun, ended] = await Promise.all([next("downloadWillBegin"), next("downloadEnd")]);
    return { name: begun.suggestedFilename, file: ended.filepath };
  },

  // A driven Firefox often fails to open a second dialog, so the file goes straight to the field.
  chooseFile: (button, file) =>
    button.page().locator('input[type="file"]').first().setInputFiles(file),
};

const name = process.env.TEST_BROWSER ?? "chromium";
const engine = { chromium: CHROMIUM, firefox: FIREFOX }[name];
if (!engine) throw new Error(`TEST_BROWSER is "${name}", and must be chromium or firefox`);

export const { launch, fingers, nextDownload, chooseFile } = engine;

/** The options of a suite whose tests may run at once. Firefox gives the focus to one window only. */
export const AT_ONCE = { concurrency: engine === FIREFOX ? 1 : 3 };

/**
 * The options of a test that cannot run in Firefox.
 * @param {string} reason
 */
export const notInFirefox = (reason) => ({ skip: engine === FIREFOX && reason });
