// A worker. The build appends this to wasm-bindgen's glue, so that one file, or one blob, holds both.
// The first message is the wasm, from the shell; each later one is a request from the page.

self.onmessage = ({ data: wasm }) => {
  wasm_bindgen.initSync({ module: wasm });
  self.onmessage = ({ data: request }) => {
    try {
      const text = wasm_bindgen.think(request, (text) => self.postMessage({ text, done: false }));
      self.postMessage({ text, done: true });
    } catch {
      self.postMessage({ failed: true });
    }
  };
  self.postMessage("ready");
};
