// Takes the place of web/transport.js: the program runs in a worker of this page.
import { followAddress } from "./address.js";
import { addSiteControls, tell } from "./controls.js";
import { keepOffline } from "./offline.js";
import { Program } from "./program.js";

/** @import { Listener } from "../../web/transport.js" */

/** @type {Program | undefined} */
let program;

/**
 * @param {string} page
 * @param {Listener} listener
 */
export function connect(page, { onOpen, onData, onClose }) {
  const isFirst = program === undefined;
  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  program = new Program({ page, seed }, onData, (cause) => {
    tell(`The simulation was stopped, because ${cause}. It is starting again.`);
    onClose();
  });
  // The editor, in whose page this one may lie, works through the same program.
  Object.assign(window, { gamechip: program });
  program.ready.then(async () => {
    if (isFirst) await followAddress(send).catch((error) => tell(error.message));
    program?.run();
    onOpen();
    keepOffline();
  });
}

/**
 * @param {string} route
 * @param {RequestInit} [options]
 */
export async function send(route, { method = "GET", body } = {}) {
  if (!program) throw new Error("the program has not been started");
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const answer = await program.ask({ route, method, body: bytes });
  const headers = new Headers({ "Content-Type": answer.type });
  if (answer.download_as)
    headers.set("Content-Disposition", `attachment; filename="${answer.download_as}"`);
  return new Response(answer.body, { status: answer.status, headers });
}

addSiteControls(send);
