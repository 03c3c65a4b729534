// The line to the program: messages in, and commands out as requests.
import { toast } from "./toast.js";
import { connect, send } from "./transport.js";

/** @import { Message } from "./protocol.js" */

const RETRY_MS = 1000;
/** By this name the program knows which connection a `shown` command is about. */
const PAGE = Math.random().toString(36).slice(2);

/** Of the last `machine` message; -1 while there is no connection. */
let generation = -1;
/** What the program believes of this page. */
let shown = true;

/**
 * The only binary message is a picture.
 * @param {string | ArrayBuffer} data
 * @returns {Message}
 */
function parse(data) {
  if (typeof data === "string") return JSON.parse(data);
  const header = new DataView(data);
  const [generation, part, width, height] = [0, 4, 8, 12].map((at) => header.getUint32(at));
  return { type: "picture", generation, part, width, height, runs: new Uint32Array(data, 16) };
}

/**
 * Listens for as long as the page lives, and connects again whenever the line drops.
 * @param {(message: Message) => void} onMessage
 * @param {(connected: boolean) => void} onConnection
 */
export function listen(onMessage, onConnection) {
  connect(PAGE, {
    onOpen: () => onConnection(true),
    onData(data) {
      const message = parse(data);
      if (message.type === "machine") generation = message.generation;
      if (message.generation === generation) onMessage(message);
    },
    onClose() {
      generation = -1;
      shown = true;
      onConnection(false);
      setTimeout(() => listen(onMessage, onConnection), RETRY_MS);
    },
  });
}

/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();

/**
 * Sends a request once the one before has been answered, so that a release never overtakes its
 * press. If it fails, the person is told why and there is no response.
 * @param {string} route
 * @param {RequestInit} [options]
 * @returns {Promise<Response | undefined>}
 */
export function request(route, options) {
  const answer = lastRequest.then(async () => {
    try {
      const response = await send(route, options);
      if (response.ok) return response;
      const isJson = response.headers.get("Content-Type")?.includes("json");
      toast(isJson ? (await response.json()).error : await response.text(), "error");
    } catch {
      toast("The program did not answer.", "error");
    }
    return undefined;
  });
  lastRequest = answer;
  return answer;
}

/**
 * Reads something that the page refreshes often. It does not wait among the commands, where it would
 * hold up a press. A failure gives nothing and no message, since the next refresh will try again.
 * @template Body
 * @param {string} route
 * @param {(response: Response) => Promise<Body>} readBody
 * @returns {Promise<Body | undefined>}
 */
export function read(route, readBody) {
  return send(route)
    .then((response) => (response.ok ? readBody(response) : undefined))
    .catch(() => undefined);
}

/**
 * Resolves to whether the program took the command. It is delivered even if the page is closing.
 * @param {string} name
 * @param {object} fields
 */
export async function command(name, fields = {}) {
  const options = { method: "POST", body: JSON.stringify(fields), keepalive: true };
  const response = await request(name, options);
  await response?.arrayBuffer();
  return response !== undefined;
}

/**
 * Has an action pressed after the input before it, and only in the game that the page shows now.
 * @param {string} action
 */
export const queueAction = (action) => command("act", { action, queue: true, generation });

/**
 * Sends a request that puts another game on the board, and then shows the board and the reply.
 * @param {string} route
 * @param {BodyInit} [body]
 */
export async function changeGame(route, body) {
  const response = await request(route, { method: "POST", body });
  if (!response) return;
  toast((await response.json()).message);
  location.hash = "";
}

/**
 * Tells the program whether this page shows the board, so that no clock runs unseen.
 * @param {boolean} on
 */
export function tellShown(on) {
  if (generation < 0 || on === shown) return;
  shown = on;
  command("shown", { page: PAGE, on });
}
