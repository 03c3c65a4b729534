// Drives the page in a browser.
import assert from "node:assert/strict";
import { readFile, rm } from "node:fs/promises";
import { after, before } from "node:test";
import { chooseFile, fingers, launch, nextDownload } from "./engine.js";
import { PATIENCE_MS, eventually, serve } from "./program.js";
import { SITE, serveSite } from "./site.js";

/** @import { Browser, BrowserContextOptions, Locator, Page } from "playwright-core" */

/**
 * @typedef {Awaited<ReturnType<typeof serve>>} Server
 * @typedef {(page: Page, server: Server) => Promise<void>} Visit
 */

export { AT_ONCE, fingers, launch, notInFirefox } from "./engine.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/**
 * Opens a page on a program of its own, and fails if the page throws, breaks its content security
 * policy, or asks for anything from elsewhere.
 * @param {Browser} browser
 * @param {{options: string[], device?: BrowserContextOptions}} setup
 * @param {Visit} use
 */
export async function withPage(browser, { options, device = LAPTOP }, use) {
  const server = /** @type {Server} */ (await (SITE ? serveSite : serve)(...options));
  const context = await browser.newContext(device);
  try {
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("console", (line) => {
      if (line.type() === "error" && !/Failed to load|WebSocket/.test(line.text())) {
        faults.push(line.text());
      }
    });
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(server.url).origin) faults.push(request.url());
    });
    await server.show(page);
    await page.locator("body[data-view], body[data-kind]").waitFor();
    await use(page, server).finally(() => assert.deepEqual(faults, []));
  } finally {
    await context.close();
    await server.stop();
  }
}

/**
 * For a suite: one browser, and a function that opens a page in it.
 * @returns {(options: string[], use: Visit, device?: BrowserContextOptions) => Promise<void>}
 */
export function pages() {
  /** @type {Browser} */
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  return (options, use, device) => withPage(browser, { options, device }, use);
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const control = (page, name) => page.locator(`#board [data-control="${name}"]`);

/**
 * @param {Page} page
 * @param {string} id
 */
export const action = (page, id) => page.locator(`#guide button[value="${id}"]`);

/**
 * Waits until some part of the page says that.
 * @param {Locator} locator
 * @param {RegExp} pattern
 */
export function says(locator, pattern) {
  return eventually(async () => assert.match((await locator.textContent()) ?? "", pattern));
}

/**
 * Waits until a part of the board reads as that.
 * @param {Page} page
 * @param {string} part
 * @param {string} text
 */
export function reads(page, part, text) {
  return page.locator(`#board [data-part="${part}"][data-text="${text}"]`).waitFor();
}

/**
 * Presses a button, and returns the file that it downloads.
 * @param {Page} page
 * @param {string} button
 */
export async function downloaded(page, button) {
  const arriving = nextDownload(page);
  await page.getByRole("button", { name: button }).click();
  const { name, file } = await arriving;
  const bytes = await readFile(file);
  await rm(file); // Or Firefox would give the next download another name.
  return { name, bytes };
}

/**
 * Loads a file with the Load button.
 * @param {Page} page
 * @param {string} name
 * @param {Buffer} buffer
 */
export const load = (page, name, buffer) =>
  chooseFile(page.locator("#load"), { name, mimeType: "text/plain", buffer });

/**
 * Brings something into view, and gives its middle.
 * @param {Locator} locator
 * @returns {Promise<import("./engine.js").Point>}
 */
export async function middle(locator) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  assert.ok(box);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/**
 * Touches something with a finger. Playwright's own `tap` does nothing in Firefox.
 * @param {Locator} locator
 */
export async function tap(locator) {
  const finger = await fingers(locator.page());
  await finger.down(await middle(locator));
  await finger.up();
}

/**
 * Stops the page's timers, so that the test decides how long a key or a finger is down.
 * `page.clock.runFor` moves them on.
 * @param {Page} page
 */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/**
 * Starts to note the commands that the page sends. What it returns gives their names, once every
 * command that the page has queued so far has been answered.
 * @param {Page} page
 */
export async function commandsOf(page) {
  /** @type {string[]} */
  const names = [];
  page.on("request", (request) => {
    if (request.method() === "POST") names.push(request.url().replace(/.*\/api\//, ""));
  });
  return async () => {
    if (SITE)
      return eventually(async () => {
        assert.equal(await page.evaluate("commandsUnderWay"), 0);
        return names;
      });
    const last = page.waitForResponse("**/api/state");
    await page.evaluate(
      'import("/connection.js").then(({request}) => request("state")).then(Boolean)',
    );
    await last;
    return names;
  };
}

/**
 * Fails unless there are such elements, and each can be seen whole with no scrolling.
 * @param {Locator} locator
 */
export async function assertInView(locator) {
  const shares = await locator.evaluateAll(
    (elements) =>
      /** @type {Promise<[string | null, number][]>} */ (
        new Promise((resolve) => {
          const observer = new IntersectionObserver((entries) =>
            resolve(entries.map((entry) => [entry.target.textContent, entry.intersectionRatio])),
          );
          elements.forEach((element) => observer.observe(element));
          if (elements.length === 0) resolve([["nothing matches", 0]]);
        })
      ),
  );
  assert.deepEqual(
    shares.filter(([, share]) => share < 0.95),
    [],
  );
}

/**
 * Waits until the machine wants something of the person, and returns its guide.
 * @param {Server} server
 */
export function settled(server) {
  return eventually(async () => {
    const { guide } = await server.state();
    assert.ok(!guide.busy && (guide.routine || guide.entry || guide.controls.length > 0));
    return guide;
  });
}

/**
 * Clicks an action, or else types a move, and fails if the program refuses it.
 * @param {Page} page
 * @param {string} id
 * @param {string} typed
 */
async function perform(page, id, typed = "") {
  await page.locator('#actions[aria-busy="false"]').waitFor({ state: "attached" });
  const answered = page.waitForResponse("**/api/act");
  if (id) {
    await action(page, id).click();
  } else {
    await page.locator("#entry").fill(typed);
    await page.keyboard.press("Enter");
  }
  assert.ok((await answered).ok(), `"${id || typed}" was refused`);
}

/**
 * Plays until the log has that many lines or the game is over: by the first action that is on
 * offer, or by typing if moves are not on offer.
 * @param {Page} page
 * @param {Server} server
 * @param {number} lines
 * @param {string[]} typed What to type for each line of the log, in place of the guide's example.
 */
export async function playOn(page, server, lines, typed = []) {
  for (;;) {
    const guide = await settled(server);
    if (guide.log.length >= lines || !(guide.routine || guide.entry)) return;
    const offered = guide.groups.flatMap((group) => group.actions.map(({ id }) => id));
    const next = guide.routine || (offered.includes(guide.entry) ? offered[0] : "");
    await perform(page, next, typed[guide.log.length] ?? guide.entry);
  }
}

/**
 * Takes the routine steps that come before the person's next move.
 * @param {Page} page
 * @param {Server} server
 */
export async function playUntilMove(page, server) {
  for (let guide; (guide = await settled(server)).routine;) await perform(page, guide.routine);
}
