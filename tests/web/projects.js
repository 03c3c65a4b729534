// The projects that the tests play. They share one cache, so each design is compiled once.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PROGRAM, scratchFolder } from "./program.js";

process.env.XDG_CACHE_HOME = scratchFolder();

/**
 * A copy of a folder of tests/web/projects, which a test may change. It has been built, so it opens
 * at once on a busy computer too.
 * @param {"devices" | "slow"} name
 */
export function copyOf(name) {
  const folder = path.join(scratchFolder(), name);
  cpSync(new URL(`projects/${name}`, import.meta.url), folder, { recursive: true });
  const script = path.join(scratchFolder(), "nothing.script");
  writeFileSync(script, "wait 1us\n");
  execFileSync(PROGRAM, ["run", folder, script], { stdio: "pipe" });

  const top = path.join(folder, "top.v");
  const original = readFileSync(top, "utf8");
  return {
    folder,
    /**
     * Saves the original top.v with one change.
     * @param {string} text
     * @param {string} replacement
     */
    save: (text, replacement) => writeFileSync(top, original.replace(text, replacement)),
    config: () => readFileSync(path.join(folder, "gamechip.toml"), "utf8"),
  };
}
