// The results of the tools' runs, for src/site/platform/tools.cpp. A build asks for each again and
// again, and the next build for those that an edit has not changed.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** @import { Files, Job, JobResult, Service } from "./messages.js" */

export class Jobs {
  /** @type {Map<string, JobResult>} */
  #results = new Map();
  /** @type {Map<string, JobResult>} */
  #older = new Map();
  /** @type {Files} */
  #inputs = {};
  /** @type {JobResult | undefined} */
  #current;
  /** @type {Job | undefined} */
  #pending;

  /** @type {Record<string, Service>} */
  services = {
    job_input: (name, bytes) => void (this.#inputs[name] = bytes),
    job: (description) => this.#find(description)?.end,
    job_log: () => this.#current?.log,
    job_output: (name) => this.#current?.outputs[name],
  };

  /** @param {JobResult} result */
  add(result) {
    this.#results.set(result.key, result);
  }

  /** Keeps only what the last build used. */
  forgetOld() {
    this.#older = this.#results;
    this.#results = new Map();
  }

  takePending() {
    const job = this.#pending;
    this.#pending = undefined;
    return job;
  }

  /** @param {string} description */
  #find(description) {
    const inputs = this.#inputs;
    this.#inputs = {};
    const parts = [description, ...Object.entries(inputs).flat()];
    const key = bytesToHex(sha256(parts.map((part) => bytesToHex(sha256(part))).join()));
    this.#current = this.#results.get(key) ?? this.#older.get(key);
    if (this.#current) this.add(this.#current);
    else this.#pending = { ...JSON.parse(description), key, inputs };
    return this.#current;
  }
}
