// Sends the webcam's pictures to the board's camera. They go to the program, and nowhere else.
import { request } from "../connection.js";
import { html } from "../dom.js";

const WIDTH = 320;
const PERIOD_MS = 80;

export class Webcam {
  video = html("video", { playsinline: true, "aria-label": "The webcam's picture" });
  #context = html("canvas").getContext("2d", { willReadFrequently: true });
  /** @type {MediaStream | undefined} */
  #stream;

  /** The size of the pictures that it sends. */
  get size() {
    const { videoWidth, videoHeight } = this.video;
    return /** @type {const} */ ([WIDTH, Math.round((WIDTH * videoHeight) / videoWidth)]);
  }

  /**
   * Rejects if the person or the computer refuses.
   * @param {string} part
   * @param {string} [deviceId]
   */
  async start(part, deviceId) {
    const stream = await navigator.mediaDevices.getUserMedia({
      video: { deviceId: deviceId && { exact: deviceId }, facingMode: "environment" },
    });
    this.stop();
    this.video.srcObject = this.#stream = stream;
    this.video.muted = true;
    await this.video.play();
    this.#send(part, stream);
  }

  stop() {
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
    this.#stream = undefined;
  }

  /**
   * @param {string} part
   * @param {MediaStream} stream
   */
  async #send(part, stream) {
    const context = this.#context;
    while (context && this.#stream === stream && stream.active) {
      const next = new Promise((resolve) => setTimeout(resolve, PERIOD_MS));
      const [width, height] = this.size;
      Object.assign(context.canvas, { width, height });
      context.imageSmoothingQuality = "high";
      context.drawImage(this.video, 0, 0, width, height);
      const body = context.getImageData(0, 0, width, height).data;
      const route = `camera?part=${encodeURIComponent(part)}&width=${width}`;
      await (await request(route, { method: "POST", body }))?.arrayBuffer();
      await next;
    }
  }
}
