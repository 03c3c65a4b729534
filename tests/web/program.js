// Runs the program under test, which the environment variable GAMECHIP names.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** @import { Circuit, Earlier, Guide, Look, Machine, MachineSummary, Signals } from "../../web/protocol.js" */

/**
 * @typedef {object} State
 * @property {MachineSummary[]} machines
 * @property {Machine} machine
 * @property {{parts: Look[]}} frame
 * @property {Guide} guide
 * @property {Circuit[]} circuits
 * @property {Earlier} earlier
 * @property {Signals} signals
 */

export const PROGRAM = path.resolve(process.env.GAMECHIP ?? "build/gamechip");
export const PATIENCE_MS = 30_000;

/** The report's Figure 4, for two people. */
export const FIGURE_4 = {
  options: ["ppm", "--set", "version=2", "--set", "code=D5", "--set", "digits=555598874000"],
  moves: ["d1", "d0", "d0", "d0", "d2", "a1", "a0", "d3", "a0"],
};

/**
 * Starts `gamechip play` with a state folder of its own, so that it has no game to offer.
 * @param {string[]} options
 */
export const serve = (...options) => serveWithState(scratchFolder(), ...options);

/**
 * Starts `gamechip play` on a free port, unless the options name one. If they begin with "run", it
 * starts that.
 * @param {string} stateFolder
 * @param {string[]} options
 */
export async function serveWithState(stateFolder, ...options) {
  const port = options.includes("--port") ? [] : ["--port", "0"];
  const command = options[0] === "run" ? options : ["play", ...options];
  const child = spawn(PROGRAM, [...command, "--no-open", ...port], {
    env: { ...process.env, XDG_STATE_HOME: stateFolder },
  });
  const exited = once(child, "exit");
  let complaint = "";
  child.stderr.on("data", (text) => (complaint += text));
  const address = new Promise((resolve) =>
    createInterface(child.stdout).on("line", (line) => line.startsWith("http") && resolve(line)),
  );
  const url = await Promise.race([address, exited]);
  if (typeof url !== "string") throw new Error(`${PROGRAM} did not start: ${complaint}`);

  return {
    url,
    /** @param {import("playwright-core").Page} page */
    show: (page) => page.goto(url),
    pid: Number(child.pid),
    /** @returns {Promise<State>} */
    state: async () => (await fetch(`${url}api/state`)).json(),
    async stop() {
      child.kill();
      const [status] = await exited;
      return { status, complaint };
    },
  };
}

export async function allMachines() {
  const server = await serve();
  const { machines } = await server.state();
  await server.stop();
  return machines;
}

/**
 * Tries a check until it passes, and throws its last failure if it never does.
 * @template Result
 * @param {() => Result | Promise<Result>} check
 */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(40)) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
    }
  }
}

/** @type {string | undefined} */
let scratch;

/** A folder that lasts as long as this process. */
export function scratchFolder() {
  if (!scratch) {
    const root = (scratch = mkdtempSync(path.join(tmpdir(), "gamechip-")));
    process.on("exit", () => rmSync(root, { recursive: true, force: true }));
  }
  return mkdtempSync(path.join(scratch, "f"));
}
