// Text that travels in the part of a link after "#", which a browser sends to no server.
import { html } from "../../web/dom.js";

const LONGEST_LINK = 16_000;
const LONGEST_TEXT = 1 << 20;

/**
 * @param {BlobPart} data
 * @param {CompressionStream | DecompressionStream} stream
 */
async function through(data, stream) {
  const reader = new Blob([data]).stream().pipeThrough(stream).getReader();
  const chunks = [];
  for (let next; !(next = await reader.read()).done;) chunks.push(next.value);
  return new Blob(chunks);
}

/**
 * The text under that name in this page's address, from which it is then removed. Rejects with a
 * message for the person.
 * @param {string} name
 */
export async function textInLink(name) {
  const code = new URLSearchParams(location.hash.slice(1)).get(name);
  if (code === null) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  if (code.length > LONGEST_LINK) throw new Error("That link is too long.");
  let text;
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    text = await (await through(bytes, new DecompressionStream("deflate"))).text();
  } catch {
    throw new Error("That link is damaged. It may have been cut short.");
  }
  if (text.length > LONGEST_TEXT) throw new Error("That link holds too much.");
  return text;
}

/**
 * Shows a link to a page of the site that holds the text. Rejects with a message for the person.
 * @param {string} page
 * @param {string} name
 * @param {string} text
 */
export async function shareLink(page, name, text) {
  const packed = await through(text, new CompressionStream("deflate"));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  if (text.length > LONGEST_TEXT || (4 * bytes.length) / 3 > LONGEST_LINK)
    throw new Error("That is too large for a link. Download it, and send the file.");
  const code = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
  const value = new URL(`${page}#${name}=${code.replaceAll("=", "")}`, location.href).href;

  const field = html("input", { type: "text", readonly: true, value, "aria-label": "The link" });
  const dialog = html(
    "dialog",
    { class: "card share" },
    html("p", {}, `Copy this link. The ${name} is in the link itself, and on no server.`),
    html("form", { method: "dialog", class: "row" }, field, html("button", {}, "Close")),
  );
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
  field.select();
}
