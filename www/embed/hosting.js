// Puts the element in the place of a page's address and downloads. The post's address and history are never touched.

import { host } from "../shell/host.js";
import { fetchSource, trySource } from "../shell/source.js";
import { element, loan, watch } from "./loan.js";
import { watchPost } from "./post.js";
import { OWN_TEXT, readContent, readLooks, whole } from "./request.js";

const { binary, downloads, files, memory } = loan;
const content = readContent();
/** @type {ReturnType<typeof readLooks>} */
let looks = {};

// An element that was moved goes on where its reader was.
if (memory.identity !== content.identity) Object.assign(memory, { identity: content.identity, parameters: String(content.parameters) });

function followContent() {
  if (readContent().identity !== content.identity) loan.restart();
}

/** What the reader has chosen in Settings holds until the post changes that very thing. */
function followLooks() {
  const [before, parameters] = [looks, new URLSearchParams(memory.parameters)];
  looks = readLooks();
  const changed = Object.entries(looks).filter(([name, value]) => !(name in before) || value !== before[name]);
  if (changed.length === 0) return;
  for (const [name, value] of changed) {
    if (value) parameters.set(name, value);
    else parameters.delete(name);
  }
  memory.parameters = String(parameters);
  dispatchEvent(new Event("popstate"));
}

function sitePage() {
  const site = element.getAttribute("site") ?? loan.site;
  const folder = site && whole(site).replace(/(\/index\.html|\/)?([?#].*)?$/, "/");
  return folder && /^https?:/.test(folder) ? `${folder}index.html` : "";
}

/** @type {typeof fetchSource} */
async function fetchAuthorsSource(src) {
  if (src === OWN_TEXT) return new TextEncoder().encode(content.text);
  // A link that a reader pastes gets no more than it would in a page.
  if (src !== content.parameters.get("src") && !memory.sources.has(src)) return fetchSource(src);
  return trySource((signal, progressed) => downloads.downloadSource(whole(src), signal, progressed));
}

/** @type {typeof host} */
const ownHost = {
  files: { ...files, glue: files[binary], wasm: files[`${binary}Wasm`] },
  address: {
    page: sitePage,
    query: () => `?${memory.parameters}`,
    fragment: () => "",
    show: (parameters) => (memory.parameters = parameters.slice(1).replace("#", "&")),
  },
  compileWasm: downloads.compileWasm,
  downloadBytes: downloads.downloadBytes,
  fetchSource: fetchAuthorsSource,
  // Only a reload of the post would bring a newer version, and that is not for the element to do.
  isOutdated: async () => false,
};

Object.assign(host, ownHost);
// The file can come while the wasm does.
if (content.parameters.has("src")) fetchAuthorsSource(String(content.parameters.get("src")));
for (const kind of ["focus", "click", "keydown"]) addEventListener(kind, () => (memory.isUsed = true), true);
followLooks();
watchPost(followLooks);
watch([element], { attributes: true, characterData: true, childList: true, subtree: true }, followContent);
