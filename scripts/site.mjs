// Puts the static site together, once scripts/site has compiled the program.
//
//   node scripts/site.mjs FOLDER_OF_THE_PROGRAM FOLDER_OF_THE_SITE
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeManual } from "./site_parts/manual.mjs";
import { templates } from "./site_parts/templates.mjs";

const [program, site] = process.argv.slice(2);
const YOSYS_PACKAGE = "node_modules/@yowasp/yosys";
const yosys = `yosys-${JSON.parse(readFileSync(`${YOSYS_PACKAGE}/package.json`, "utf8")).version}`;
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; " +
  "img-src 'self' data: blob:";

/** @type {Set<string>} The folders of the packages that the site holds. */
const packages = new Set();

/**
 * @param {string} source
 * @param {string} output
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(source, output, options = {}) {
  const { metafile } = await build({
    entryPoints: [source],
    outfile: path.join(site, output),
    bundle: true,
    minify: true,
    format: "esm",
    external: ["./gamechip.js", "node:*", "fs/promises", "stream"],
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [folder] = input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/) ?? [];
    if (folder) packages.add(folder);
  }
}

/** @type {import("esbuild").Plugin} */
const inWorker = {
  name: "the program runs in a worker",
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/transport\.js$/ }, () => ({
      path: path.resolve("site/page/transport.js"),
    }));
  },
};

/**
 * @param {string} source
 * @param {string} head More for its head.
 */
function writePage(source, head = "") {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
  const text = readFileSync(source, "utf8").replace("<title>", `${policy}<title>`);
  writeFileSync(path.join(site, path.basename(source)), text.replace("</head>", `${head}</head>`));
}

function writeLicences() {
  const texts = [...packages].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `== ${name}: ${license}\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
  });
  writeFileSync(
    `${site}/licences.txt`,
    [`== gamechip\n\n${readFileSync("LICENSE", "utf8")}`, ...texts].join("\n"),
  );
}

async function writeServiceWorker() {
  const all = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(path.join(site, file)).isFile())
    .sort();
  const isYosys = (/** @type {string} */ file) => file.startsWith(yosys);
  const files = all.filter(
    (file) => !isYosys(file) && (!file.startsWith("manual/") || file.endsWith(".html")),
  );
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(path.join(site, file)));
  const manifest = { version: hash.digest("hex").slice(0, 16), files, yosys: all.filter(isYosys) };
  await bundle("site/service_worker.js", "service_worker.js", {
    format: "iife",
    define: { MANIFEST: JSON.stringify(manifest) },
  });
}

rmSync(site, { recursive: true, force: true });
cpSync("web/style", `${site}/style`, { recursive: true });
cpSync("web/icon.svg", `${site}/icon.svg`);
for (const name of ["site", "editor", "manual"])
  cpSync(`site/${name}.css`, `${site}/style/${name}.css`);
for (const name of ["gamechip.js", "gamechip.wasm"])
  cpSync(`${program}/${name}`, `${site}/${name}`);
cpSync(`${YOSYS_PACKAGE}/gen`, `${site}/${yosys}`, {
  recursive: true,
  filter: (file) => !file.endsWith(".js"),
});

writePage("web/index.html", '<link rel="stylesheet" href="style/site.css" />');
writePage("web/projector.html");
writePage("site/editor.html");
await bundle("web/main.js", "main.js", { plugins: [inWorker] });
await bundle("web/camera/projector.js", "camera/projector.js");
await bundle("site/worker/main.js", "worker.js");
await bundle("site/worker/yosys.js", `${yosys}/worker.js`);
await bundle("site/editor/main.js", "editor.js", {
  define: { YOSYS_WORKER: `"${yosys}/worker.js"` },
});
writeFileSync(`${site}/templates.json`, JSON.stringify(templates()));
writeManual(`${site}/manual`);
writeLicences();
await writeServiceWorker();
console.log(
  `The site is in ${site}/. To try it: python3 -m http.server --bind 127.0.0.1 --directory ${site}`,
);
