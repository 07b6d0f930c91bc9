// All that differs between a page of the site and the frame of a <grid-cade>, for which www/embed/hosting.js replaces it.

import { compileWasm, downloadBytes, isOutdated } from "./download.js";
import { fetchSource } from "./source.js";

/** @type {Address} */
const address = {
  page: () => location.href.split(/[?#]/)[0],
  query: () => location.search,
  fragment: () => location.hash,
  show(parameters, isNewStep) {
    const url = address.page() + parameters;
    if (url !== location.href) history[isNewStep ? "pushState" : "replaceState"](null, "", url);
  },
};

export const host = {
  /** The files' addresses are attributes of the script's tag, where the build versions or embeds them. */
  files: /** @type {Record<string, string>} */ (document.currentScript?.dataset),
  address,
  compileWasm,
  downloadBytes,
  fetchSource,
  isOutdated,
};
