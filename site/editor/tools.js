// Yosys, in a worker that is fetched when it is first needed, and ended if a job takes too long.
import { keepYosysOffline } from "../page/offline.js";

/** @import { Job, JobResult } from "../worker/messages.js" */

/** @type {string} scripts/site.mjs fills this in. */
// @ts-expect-error It is defined as the site is built.
const WORKER = YOSYS_WORKER; // eslint-disable-line no-undef
/** A job that is no longer wanted is left to end if it is this quick, as starting again is slower. */
const GRACE_MS = 1500;

export class Tools {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  #onLoading;

  /** @param {(share: number) => void} onLoading */
  constructor(onLoading) {
    this.#onLoading = onLoading;
  }

  /**
   * One job at a time. Rejects if Yosys cannot be loaded, and may reject once `unwanted` is aborted.
   * @param {Job} job
   * @param {AbortSignal} unwanted
   * @returns {Promise<JobResult>}
   */
  async run(job, unwanted) {
    const worker = await (this.#worker ??= this.#start());
    return new Promise((resolve, reject) => {
      /** @type {number[]} */
      const timers = [];
      const abandonSoon = () =>
        timers.push(window.setTimeout(giveUp, GRACE_MS, () => reject(unwanted.reason)));
      const finish = () => {
        timers.forEach(clearTimeout);
        unwanted.removeEventListener("abort", abandonSoon);
      };
      const giveUp = (/** @type {() => void} */ settle) => {
        finish();
        worker.terminate();
        this.#worker = undefined;
        settle();
      };
      const fail = (/** @type {string} */ end) =>
        giveUp(() => resolve({ key: job.key, end, log: "", outputs: {} }));

      timers.push(window.setTimeout(fail, 1000 * job.seconds, `needed more than ${job.seconds} s`));
      if (unwanted.aborted) abandonSoon();
      unwanted.addEventListener("abort", abandonSoon);
      worker.onerror = () => fail("ran out of memory or crashed");
      worker.onmessage = ({ data }) => {
        finish();
        resolve(data.result);
      };
      worker.postMessage(job);
    });
  }

  /** @returns {Promise<Worker>} */
  #start() {
    const worker = new Worker(WORKER, { type: "module" });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (!data.isReady) return this.#onLoading(data.loaded);
        keepYosysOffline();
        resolve(worker);
      };
      worker.onerror = () => {
        worker.terminate();
        this.#worker = undefined;
        reject(new Error("Yosys could not be fetched. It needs the network once."));
      };
    });
  }
}
