// The README, the docs and the course as pages, with the files that they link to.
import { marked } from "marked";
import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * As GitHub makes it, so that the same links work.
 * @param {string} heading
 */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/<[^>]*>|&[^;]*;|[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");

/**
 * @param {string} page
 * @param {string} body
 */
function pageOf(page, body) {
  const root = "../".repeat(page.split("/").length);
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${body.match(/<h1[^>]*>(.*)<\/h1>/)?.[1].replace(/<[^>]*>/g, "")} · gamechip</title>
<link rel="icon" href="${root}icon.svg">
<link rel="stylesheet" href="${root}style/theme.css"><link rel="stylesheet" href="${root}style/manual.css">
<main><nav><a href="${root}">Machines</a> · <a href="${root}editor.html">Editor</a> ·
<a href="${root}manual/docs/README.html">Manual</a></nav>${body}</main></html>`;
}

/**
 * It follows the links from the README, and throws at one that leads nowhere.
 * @param {string} folder
 */
export function writeManual(folder) {
  const files = new Set(["README.md"]);
  for (const file of files) {
    const target = path.join(folder, file);
    mkdirSync(path.dirname(target), { recursive: true });
    if (!file.endsWith(".md")) {
      cpSync(file, target, { recursive: true });
      continue;
    }
    const body = marked
      .parse(readFileSync(file, "utf8"), { async: false })
      .replace(
        /<(h\d)>(.*)<\/\1>/g,
        (_, tag, text) => `<${tag} id="${anchorOf(text)}">${text}</${tag}>`,
      )
      .replace(/(href|src)="([^":#]+)/g, (whole, attribute, link) => {
        if (/^https?$/.test(link)) return whole;
        const linked = path.join(path.dirname(file), link);
        if (!existsSync(linked) || !statSync(linked).isFile())
          throw new Error(`${file} links to ${link}`);
        files.add(linked);
        return `${attribute}="${link.replace(/\.md$/, ".html")}`;
      });
    writeFileSync(target.replace(/\.md$/, ".html"), pageOf(file, body));
  }
}
