// The pages that `grade` writes, on phones.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";
import { PROGRAM, scratchFolder } from "./program.js";

process.env.XDG_CACHE_HOME = scratchFolder();

const LEGAL = readFileSync("examples/lab/step1_add.v", "utf8");
const CLASS = {
  "Ann of the Tuesday afternoon laboratory section": LEGAL,
  Bob_of_the_Tuesday_afternoon_laboratory_section: LEGAL.replace("4'b0001", "4'b0011"),
  第一组数字电路与逻辑设计实验课程: LEGAL,
  Cy: LEGAL.replace("4'b0001", "a_signal_with_a_long_name_".repeat(5) + " +"),
};

/** Grades the class, and gives the files of its pages. */
function gradedPages() {
  const folder = scratchFolder();
  for (const [student, design] of Object.entries(CLASS)) {
    mkdirSync(path.join(folder, "class", student), { recursive: true });
    writeFileSync(path.join(folder, "class", student, "player.v"), design);
  }
  execFileSync(PROGRAM, ["grade", "ppm", "class", "--out", "."], { cwd: folder, stdio: "pipe" });
  const feedback = readdirSync(path.join(folder, "feedback")).map((name) => `feedback/${name}`);
  assert.equal(feedback.length, Object.keys(CLASS).length);
  return ["leaderboard.html", ...feedback].map((name) => path.join(folder, name));
}

/** Runs in the page: the text that is off the screen, or too small to read. */
function hardToRead() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const found = [];
  while (walker.nextNode()) {
    range.selectNode(walker.currentNode);
    const { left, right, width, height } = range.getBoundingClientRect();
    const outside = left < 0 || right > document.documentElement.clientWidth;
    if (width > 0 && (outside || height < 12)) found.push(walker.currentNode.textContent);
  }
  return found;
}

it("shows all of the feedback and the leaderboard on a phone, with no scrolling sideways", async (t) => {
  const files = gradedPages();
  const browser = await launch();
  t.after(() => browser.close());
  for (const width of [320, 390]) {
    const page = await browser.newPage({ viewport: { width, height: 700 } });
    for (const file of files) {
      await page.goto(pathToFileURL(file).href);
      assert.deepEqual(await page.evaluate(hardToRead), [], `${file} at ${width} px`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  }
});
