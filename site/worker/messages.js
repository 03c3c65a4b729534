// What passes between a page and its workers.

/**
 * @typedef {{page: string, seed: string}} Options
 * @typedef {Record<string, string | Uint8Array<ArrayBuffer>>} Files By their paths.
 *
 * @typedef {object} Job One run of a tool.
 * @property {string} key
 * @property {string} program
 * @property {string[]} arguments
 * @property {Files} inputs
 * @property {string[]} outputs
 * @property {number} seconds The most that it may take.
 *
 * @typedef {object} JobResult
 * @property {string} key
 * @property {string} end "ok", "failed", or the limit that it passed, such as "ran out of memory".
 * @property {string} log
 * @property {Files} outputs
 *
 * @typedef {object} Question
 * @property {string} route
 * @property {string} method
 * @property {Uint8Array | string} body
 * @property {{folder: string, files: Files, lab: Files}} [work] Replaces the editor's files.
 * @property {JobResult} [finished] The job that the last answer asked for.
 *
 * @typedef {object} Answer
 * @property {number} status
 * @property {string} type
 * @property {string} download_as
 * @property {Uint8Array<ArrayBuffer>} body
 * @property {Job} [job] In place of the others: run this, and then ask again.
 *
 * @typedef {{kind: "start", options: Options} | {kind: "run"} |
 *   {kind: "question", id: number, question: Question}} ToWorker
 * @typedef {{kind: "ready" | "alive"} | {kind: "message", data: string | ArrayBuffer} |
 *   {kind: "crash", cause: string} | {kind: "wiring", text: string} |
 *   {kind: "answer", id: number, answer: Answer}} FromWorker
 *
 * @typedef {object} Runtime The program, as Emscripten gives it.
 * @property {any} FS
 * @property {WebAssembly.Memory} wasmMemory
 * @property {(exported: unknown) => number} addFunction
 * @property {(place: number) => void} removeFunction
 * @property {(elapsed: number, budget: number) => void} _site_advance
 * @property {() => void} _site_answer
 *
 * @typedef {(name: string, bytes: Uint8Array<ArrayBuffer>) => string | Uint8Array | void} Service
 */
export {};
