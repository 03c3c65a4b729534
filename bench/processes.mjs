// What a running program and its children use, as Linux tells it.
import { readFileSync, readdirSync } from "node:fs";

const TICKS_PER_SECOND = 100; // Of the times in /proc.

/**
 * @param {number} pid
 * @returns {{seconds: number, mebibytes: number}} Processor time so far, and resident memory.
 */
export function usageOf(pid) {
  /** @param {string} file */
  const read = (file) => readFileSync(`/proc/${pid}/${file}`, "utf8");
  try {
    // Its own time as user and as system, and the same of the children that have ended.
    const ticks = read("stat").split(") ")[1].split(" ").slice(11, 15).map(Number);
    const total = {
      seconds: ticks.reduce((sum, each) => sum + each) / TICKS_PER_SECOND,
      mebibytes: Number(read("status").match(/VmRSS:\s*(\d+)/)?.[1] ?? 0) / 1024,
    };
    for (const child of childrenOf(pid).map(usageOf)) {
      total.seconds += child.seconds;
      total.mebibytes += child.mebibytes;
    }
    return total;
  } catch (error) {
    if (isGone(error)) return { seconds: 0, mebibytes: 0 };
    throw error;
  }
}

/** @param {unknown} error */
const isGone = (error) => /ENOENT|ESRCH/.test(String(error));

/** @param {number} pid */
function childrenOf(pid) {
  const isChild = (/** @type {string} */ name) => {
    try {
      return readFileSync(`/proc/${name}/status`, "utf8").includes(`\nPPid:\t${pid}\n`);
    } catch (error) {
      if (isGone(error)) return false;
      throw error;
    }
  };
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name) && isChild(name))
    .map(Number);
}

/**
 * The processor time so far of the threads with that name, in a process and all below it.
 * @param {number} pid
 * @param {string} name
 * @returns {number} In seconds.
 */
export function threadSeconds(pid, name) {
  let seconds = childrenOf(pid).reduce((sum, child) => sum + threadSeconds(child, name), 0);
  try {
    for (const thread of readdirSync(`/proc/${pid}/task`)) {
      const read = (/** @type {string} */ file) =>
        readFileSync(`/proc/${pid}/task/${thread}/${file}`, "utf8");
      if (read("comm").startsWith(name)) seconds += parseInt(read("schedstat")) / 1e9;
    }
  } catch (error) {
    if (!isGone(error)) throw error;
  }
  return seconds;
}
