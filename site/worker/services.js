// The libraries that the program calls in src/site/platform/.
import { sha256 } from "@noble/hashes/sha2";
import CRC32 from "crc-32";
import { encode } from "fast-png";
import { gzipSync, unzlibSync, zlibSync } from "fflate";
import { readXml, readYaml } from "./markup.js";

/** @import { Runtime, Service } from "./messages.js" */

/**
 * @param {number} width
 * @param {Uint8Array} pixels Blue, green, red and a spare byte.
 */
function toPng(width, pixels) {
  const data = new Uint8Array((3 * pixels.length) / 4);
  for (let from = 0, to = 0; from < pixels.length; from += 4) {
    for (let channel = 2; channel >= 0; --channel) data[to++] = pixels[from + channel];
  }
  return encode(
    { width, height: pixels.length / 4 / width, data, channels: 3 },
    { zlib: { level: 1 } },
  );
}

/** @type {Record<string, Service>} */
export const libraryServices = {
  crc32: (before, bytes) => String(CRC32.buf(bytes, Number(before)) >>> 0),
  gzip: (_, bytes) => gzipSync(bytes, { mtime: 0 }),
  normalize: (text) => text.normalize(),
  png: (width, bytes) => toPng(Number(width), bytes),
  sha256: (_, bytes) => sha256(bytes),
  unzlib: (_, bytes) => unzlibSync(bytes),
  xml: (_, bytes) => JSON.stringify(readXml(new TextDecoder().decode(bytes))),
  yaml: (_, bytes) => JSON.stringify(readYaml(new TextDecoder().decode(bytes))),
  zlib: (_, bytes) => zlibSync(bytes),
};

/**
 * A design's module shares the program's memory, and its functions go into the program's table.
 * @param {Runtime} runtime
 * @returns {Record<string, Service>}
 */
export function linkerServices({ wasmMemory: memory, addFunction, removeFunction }) {
  return {
    link(_, bytes) {
      try {
        const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), {
          env: { memory },
        });
        const places = Object.entries(exports).map(([name, each]) => [name, addFunction(each)]);
        return JSON.stringify(Object.fromEntries(places));
      } catch (error) {
        return JSON.stringify(String(error));
      }
    },
    unlink: (places) => Object.values(JSON.parse(places)).forEach((place) => removeFunction(place)),
  };
}
