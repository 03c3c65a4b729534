// @ts-nocheck
// Serves the static site as a plain host would. If TEST_SITE names its folder, the panel's tests run
// against it, in place of the program's server.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { text as textOf } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { deflateSync } from "node:zlib";

export const SITE = process.env.TEST_SITE && path.resolve(process.env.TEST_SITE);
const PREFIX = "/any/path/";
const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

/** The options of a test that needs the program's server, and the reason. */
export const notOnSite = (reason) => ({ skip: Boolean(SITE) && reason });

/** The end of a link that holds that text. */
export const linkTo = (name, text) => `#${name}=${deflateSync(text).toString("base64url")}`;

/** The address that does as those options of `play` do. */
function addressOf(options) {
  const text = { type: "string" };
  const { positionals, values } = parseArgs({
    args: options,
    allowPositionals: true,
    options: { set: { ...text, multiple: true }, seed: text, player: text, load: text },
  });
  const { load, set = [], ...others } = values;
  const query = new URLSearchParams([
    ...positionals.map((machine) => ["play", machine]),
    ...set.map((setting) => ["set", setting]),
    ...Object.entries(others),
  ]);
  return `?${query}${load ? linkTo("game", readFileSync(load)) : ""}`;
}

/** Runs in the page. Each command is also sent to the host, where a test can see it as a request. */
function echoCommands() {
  let program;
  window.commandsUnderWay = 0;
  Object.defineProperty(window, "gamechip", {
    get: () => program,
    set(next) {
      const ask = next.ask.bind((program = next));
      next.ask = async (question) => {
        if (question.method !== "POST") return ask(question);
        window.commandsUnderWay++;
        try {
          const answer = await ask(question);
          const headers = { status: answer.status };
          await fetch(`/echo/api/${question.route}`, { method: "POST", headers }).catch(() => {});
          return answer;
        } finally {
          setTimeout(() => window.commandsUnderWay--);
        }
      };
    },
  });
}

/** Has the same members as what `serve` gives. It passes a test's own requests on to the page. */
export async function serveSite(...options) {
  let page;
  const ask = (route, body) =>
    page.evaluate(
      async (question) => {
        const { gamechip } = document.querySelector("iframe")?.contentWindow ?? window;
        await gamechip.ready;
        const { body, download_as } = await gamechip.ask(question);
        return { body: new TextDecoder().decode(body), download_as };
      },
      { route, method: body ? "POST" : "GET", body },
    );

  const host = createServer(async (request, response) => {
    const { url, headers } = request;
    if (url.startsWith("/echo/")) return response.writeHead(Number(headers.status)).end();
    const file = url.slice(PREFIX.length).replace(/\?.*/, "") || "index.html";
    try {
      if (!url.startsWith(PREFIX)) throw new Error("outside the site");
      if (file.startsWith("api/")) {
        const { body, download_as } = await ask(file.slice(4), await textOf(request));
        return response.setHeader("Content-Disposition", download_as).end(body);
      }
      const body = await readFile(path.join(SITE, file));
      const type = TYPES[file.split(".").pop()] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${host.address().port}${PREFIX}`;

  return {
    url,
    pid: process.pid,
    async show(newPage) {
      page = newPage;
      await page.addInitScript(echoCommands);
      await page.goto(url + (options[0]?.includes(".html") ? options[0] : addressOf(options)));
    },
    state: async () => JSON.parse((await ask("state")).body),
    async stop() {
      host.close().closeAllConnections();
    },
  };
}
