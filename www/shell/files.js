// The files' addresses are attributes of the script's tag, where the build versions or embeds them.

export const files = /** @type {Record<string, string>} */ (document.currentScript?.dataset);
