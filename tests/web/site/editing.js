// @ts-nocheck
// Drives the site's editor.
import { zipSync } from "fflate";
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { chooseFile } from "../engine.js";
import { eventually } from "../program.js";

export const board = (page) => page.frameLocator("#bench");
export const source = (page) => page.locator(".cm-content");

/** Waits until the build has ended in that state, and gives what is said of it. */
export async function built(page, state = "ready", timeout = 60_000) {
  const status = page.locator('#status[data-state]:not([data-state="building"])');
  await status.waitFor({ timeout });
  const text = `${await status.textContent()}\n${await page.locator("#problems").textContent()}`;
  assert.equal(await status.getAttribute("data-state"), state, text);
  return text;
}

export async function replaceText(page, text) {
  await source(page).focus();
  await page.keyboard.press("Control+a");
  await source(page).evaluate((editor, text) => {
    const paste = new Event("paste", { bubbles: true, cancelable: true });
    editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
  }, text);
}

/** Presses Check or Match, and gives the whole report. */
export async function reportOf(page, button) {
  await page.getByRole("button", { name: button }).click();
  return page.locator('#report[aria-busy="false"]').textContent();
}

export async function openFile(page, name, buffer) {
  await chooseFile(page.locator("#open-files"), { name, mimeType: "text/plain", buffer });
  const title = page.locator("#design option:checked");
  await eventually(async () =>
    assert.ok((await title.textContent()).startsWith(path.parse(name).name)),
  );
}

export function zipOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath ?? entry.path, entry.name));
  const entries = files.map((file) => [path.relative(folder, file), readFileSync(file)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 0 }));
}

export async function post(server, route, command = {}) {
  const body = JSON.stringify(command);
  const answer = await (await fetch(`${server.url}api/${route}`, { method: "POST", body })).text();
  assert.doesNotMatch(answer, /"error"/);
}

/** Switches a project off and on, and gives its signals by their names after so many milliseconds. */
export async function signalsAfter(server, milliseconds) {
  await post(server, "pause", { on: true });
  await post(server, "power");
  await post(server, "pause", { on: true });
  for (let tick = 1; tick <= milliseconds; ++tick) {
    await post(server, "step", { by: "tick" });
    await eventually(async () =>
      assert.equal(Math.round(1e6 * (await server.state()).signals.time), 1000 * tick),
    );
  }
  const { machine, signals } = await server.state();
  const probes = machine.inspector.blocks.flatMap((block) =>
    block.probes.map(({ name, id }) => [`${block.name}.${name}`, signals.values[id]]),
  );
  return Object.fromEntries(probes);
}
