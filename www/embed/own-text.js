// The PGN, FEN or levels that an author has written inside the element.

/** These are for readers without scripts. */
const FALLBACK = ["A", "NOSCRIPT"];

/** With the line breaks that an editor or Markdown has turned into markup. @param {Node} node @returns {string} */
function textOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  if (node.nodeName === "BR") return /^\r?\n/.test(node.nextSibling?.nodeValue ?? "") ? "" : "\n";
  const { childNodes } = node.nodeName === "TEMPLATE" ? /** @type {HTMLTemplateElement} */ (node).content : node;
  const text = [...childNodes].map(textOf).join("");
  return node.nodeName === "P" ? `${text}\n\n` : text;
}

/** Takes away the indentation that all lines share, and no more: in a level, the rest is part of the board. @param {string} text */
function dedent(text) {
  const lines = text.split(/\r?\n/);
  // A line that starts right after the tag says nothing of the others' indentation.
  const indented = lines.filter((line, index) => line.trim() && (index > 0 || /^\s/.test(line)));
  const shared = indented.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines.map((line) => line.slice(Math.min(shared, line.search(/\S|$/)))).join("\n");
}

/** @param {Element} element */
export function ownText(element) {
  const text = [...element.childNodes].filter((node) => !FALLBACK.includes(node.nodeName)).map(textOf).join("");
  return dedent(text.replaceAll("\u00a0", " ")).replace(/^\s*\n/, "").trimEnd();
}
