// Runs the terminal panel in a shell, in a tmux server of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { PROGRAM, eventually, scratchFolder } from "./program.js";

/** The shell says how the program ended, and whether it left the terminal's modes as they were. */
const SHELL = `
  trap : INT
  before=$(stty -g)
  "$@"
  echo "status $?"
  [ "$before" = "$(stty -g)" ] && echo restored
  read -r _`;

class Terminal {
  /** The program's working folder. */
  folder = scratchFolder();

  /** @param {string[]} words */
  tmux(...words) {
    const server = ["-u", "-f", "/dev/null", "-S", path.join(this.folder, "tmux")];
    return execFileSync("tmux", [...server, ...words], { encoding: "utf8" });
  }

  /** @param {string[]} keys By tmux's names. Any other word is typed. */
  keys(...keys) {
    this.tmux("send-keys", ...keys);
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  resize(columns, rows) {
    this.tmux("resize-window", "-x", String(columns), "-y", String(rows));
  }

  /**
   * Waits until the screen matches, and returns it.
   * @param {RegExp} pattern
   */
  shows(pattern) {
    return eventually(() => {
      const screen = this.tmux("capture-pane", "-p");
      assert.ok(pattern.test(screen), `${pattern} is not on the screen:\n${screen}`);
      return screen;
    });
  }
}

/**
 * @param {string[]} options For `gamechip play`.
 * @param {Record<string, string>} environment
 * @param {(terminal: Terminal) => Promise<unknown>} use
 */
export async function withTerminal(options, environment, use) {
  const terminal = new Terminal();
  const variables = Object.entries({
    LC_ALL: "C.UTF-8",
    XDG_STATE_HOME: scratchFolder(),
    ...environment,
  });
  const program = [PROGRAM, "play", "--terminal", ...options];
  terminal.tmux(
    ...["new-session", "-d", "-x", "80", "-y", "24", "-c", terminal.folder],
    ...["sh", "-c", SHELL, "sh", "env", ...variables.map((pair) => pair.join("=")), ...program],
  );
  try {
    await use(terminal);
  } finally {
    terminal.tmux("kill-server");
  }
}
