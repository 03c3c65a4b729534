// What the page's address asks for: "?play=nim&set=stacks=3,5,7&player=best", or "#game=...".
import { textInLink } from "./links.js";

/** @param {Response} response */
async function require(response) {
  if (!response.ok) throw new Error((await response.json()).error);
}

/**
 * Rejects with a message for the person.
 * @param {typeof import("./transport.js").send} send
 */
export async function followAddress(send) {
  const query = new URLSearchParams(location.search);
  if (query.has("play")) {
    const settings = Object.fromEntries(query.getAll("set").map((each) => each.split(/=(.*)/s, 2)));
    if (query.has("player")) settings.player = query.get("player");
    const body = JSON.stringify({ machine: query.get("play"), settings });
    await require(await send("editor/open", { method: "POST", body }));
  }

  const game = await textInLink("game");
  if (game !== undefined)
    await require(await send("game?name=link", { method: "POST", body: game }));
}
