// The line to the program: messages in over a WebSocket, commands out as requests.
import { toast } from "./toast.js";

/** @import { Message } from "./protocol.js" */

const RETRY_MS = 1000;

/**
 * Listens for as long as the page lives, and connects again whenever the line drops.
 * @param {(message: Message) => void} onMessage
 * @param {(connected: boolean) => void} onConnection
 */
export function listen(onMessage, onConnection) {
  const socket = new WebSocket(`ws://${location.host}/events`);
  let generation = -1;
  socket.onopen = () => onConnection(true);
  socket.onmessage = (event) => {
    /** @type {Message} */
    const message = JSON.parse(event.data);
    if (message.type === "machine") generation = message.generation;
    if (message.generation === generation) onMessage(message);
  };
  socket.onclose = () => {
    onConnection(false);
    setTimeout(() => listen(onMessage, onConnection), RETRY_MS);
  };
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
      const response = await fetch(`/api/${route}`, options);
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
