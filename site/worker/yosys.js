// Runs the jobs of Yosys, and of the solver ABC that is a part of it.
import { runYosys } from "@yowasp/yosys";

/** @import { Files, Job, JobResult } from "./messages.js" */

const LONGEST_LOG = 16 << 20;
const ONE_GATE = ".model gate\n.inputs a b\n.outputs y\n.names a b y\n11 1\n.end\n";

// Not every host says that a file is WebAssembly, and Yosys's loader depends on it.
const { compileStreaming } = WebAssembly;
const headers = { "Content-Type": "application/wasm" };
WebAssembly.compileStreaming = async (/** @type {Response | PromiseLike<Response>} */ response) =>
  compileStreaming(new Response((await response).body, { headers }));

/**
 * @param {string[]} words
 * @param {Files} inputs
 * @returns {Promise<{ok: boolean, log: string, files: Files}>}
 */
async function yosys(words, inputs) {
  let log = "";
  const decoder = new TextDecoder();
  const note = (/** @type {Uint8Array | null} */ bytes) => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
    if (log.length > LONGEST_LOG) throw new Error("printed too much");
  };
  const { ok, files } = await Promise.resolve(
    runYosys(words, inputs, { stdout: note, stderr: note, decodeASCII: false }),
  ).then(
    (tree) => ({ ok: true, files: tree }),
    (error) => {
      const hasCrashed = error instanceof WebAssembly.RuntimeError && !log.includes("bad_alloc");
      if (error.files || hasCrashed) return { ok: false, files: error.files ?? {} };
      throw error;
    },
  );
  // eslint-disable-next-line no-control-regex -- It colours its messages, as for a terminal.
  return { ok, log: log.replace(/\x1b\[[0-9;]*m/g, ""), files };
}

/**
 * ABC can be reached only as the mapper of some design, so it is given one gate, and a script that
 * has nothing to do with that. Yosys then fails, after ABC has written its files.
 * @param {Job} job
 */
async function abc(job) {
  const script = job.arguments[job.arguments.length - 1].replaceAll("; ", ";").replaceAll(" ", ",");
  const commands = `read_blif gate.blif; simplemap; abc -script +${script}`;
  const { log, files } = await yosys(["-Q", "-T", "-p", commands], {
    ...job.inputs,
    "gate.blif": ONE_GATE,
  });
  const stdout = Array.from(log.matchAll(/^ABC: (.*\n)/gm), ([, line]) => line).join("");
  return { ok: stdout.includes("+ write_blif"), log, files: { ...files, stdout } };
}

/**
 * @param {Job} job
 * @returns {Promise<JobResult>}
 */
async function run(job) {
  try {
    const { ok, log, files } = await (job.program === "yosys"
      ? yosys(job.arguments, job.inputs)
      : abc(job));
    const outputs = Object.fromEntries(
      Object.entries(files).filter(([name]) => job.outputs.includes(name)),
    );
    return { key: job.key, end: ok ? "ok" : "failed", log, outputs };
  } catch (error) {
    return { key: job.key, end: `ran out of memory or crashed (${error})`, log: "", outputs: {} };
  }
}

onmessage = async ({ data }) => postMessage({ result: await run(data) });

Promise.resolve(
  runYosys(
    /** @type {any} */ (null),
    {},
    {
      fetchProgress: ({ doneLength, totalLength }) =>
        postMessage({ loaded: doneLength / totalLength }),
    },
  ),
).then(() => postMessage({ isReady: true }), reportError);
