// How the page reaches a program that serves it. The static site has another file in this place.

/**
 * @typedef {object} Listener
 * @property {() => void} onOpen
 * @property {(data: string | ArrayBuffer) => void} onData
 * @property {() => void} onClose
 */

/**
 * @param {string} page The name by which the program is to know this page.
 * @param {Listener} listener
 */
export function connect(page, { onOpen, onData, onClose }) {
  const socket = new WebSocket(`ws://${location.host}/events?page=${page}`);
  socket.binaryType = "arraybuffer";
  socket.onopen = onOpen;
  socket.onmessage = ({ data }) => onData(data);
  socket.onclose = onClose;
}

/**
 * @param {string} route
 * @param {RequestInit} [options]
 */
export const send = (route, options) => fetch(`/api/${route}`, options);
