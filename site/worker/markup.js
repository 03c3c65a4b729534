// XML and YAML as the trees of src/support/markup/markup.hpp.
import sax from "sax";
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument } from "yaml";

/**
 * @typedef {{name: string, text: string, line: number, children: Markup[]}} Markup
 * @typedef {{error: string, line: number}} Refusal
 */

const DEEPEST = 100;
const MOST_YAML_NODES = 200_000;

/**
 * @param {string} text
 * @returns {Markup | Refusal}
 */
export function readXml(text) {
  const parser = sax.parser(true);
  /** @type {Markup[]} */
  const open = [{ name: "", text: "", line: 1, children: [] }];
  let line = 1;
  parser.onopentagstart = () => (line = parser.line + 1);
  parser.onopentag = ({ name, attributes }) => {
    const children = Object.entries(attributes).map(([key, value]) => ({
      name: `@${key}`,
      text: String(value),
      line,
      children: [],
    }));
    const element = { name, text: "", line, children };
    open[open.length - 1].children.push(element);
    if (open.push(element) > DEEPEST + 1) throw new Error("the elements are nested too deeply");
  };
  parser.onclosetag = () => open.pop();
  parser.ontext = parser.oncdata = (piece) =>
    (open[open.length - 1].text ||= piece.trim() && piece);
  parser.onerror = (error) => {
    throw error;
  };
  try {
    parser.write(text).close();
    return open[0];
  } catch (error) {
    return {
      error: /** @type {Error} */ (error).message.split("\n")[0].toLowerCase(),
      line: parser.line + 1,
    };
  }
}

/**
 * @param {string} text
 * @returns {Markup | Refusal}
 */
export function readYaml(text) {
  const lineCounter = new LineCounter();
  const options = { lineCounter, schema: "failsafe", uniqueKeys: false, prettyErrors: false };
  const document = parseDocument(text, options);
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line || 1;
  const [mistake] = document.errors;
  if (mistake) return { error: mistake.message, line: lineAt(mistake.pos[0]) };

  let nodes = 0;
  /**
   * @param {any} node
   * @param {string} name
   * @param {number} depth
   * @returns {Markup}
   */
  function convert(node, name, depth) {
    if (depth > DEEPEST || ++nodes > MOST_YAML_NODES) throw new RangeError();
    if (isAlias(node)) return convert(node.resolve(document), name, depth + 1);
    const pairs = isMap(node)
      ? node.items.filter(({ value }) => !isScalar(value) || value.value)
      : [];
    const children = isSeq(node)
      ? node.items.map((item) => convert(item, "", depth + 1))
      : pairs.map(({ key, value }) => convert(value, String(key), depth + 1));
    return {
      name,
      text: isScalar(node) ? String(node.value ?? "") : "",
      line: lineAt(node?.range?.[0]),
      children,
    };
  }
  try {
    return convert(document.contents, "", 0);
  } catch {
    return { error: "the file is nested too deeply, or has too many aliases", line: 1 };
  }
}
