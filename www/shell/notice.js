// What the page says while the wasm can't. These texts can't be in its table.

import { language } from "./preferences.js";

const TEXTS = {
  noStart: {
    en: "Gridcade could not start. Check your connection; it will keep trying.",
    pt: "Não foi possível iniciar o Gridcade. Verifique a conexão; as tentativas continuam.",
    es: "No se pudo iniciar Gridcade. Revisa la conexión; lo seguirá intentando.",
  },
  tooOld: {
    en: "This browser is too old for Gridcade, or has WebAssembly turned off. Use Chrome 105, Firefox 121, Safari 16.4 or a newer one.",
    pt: "Este navegador é antigo demais para o Gridcade, ou está com o WebAssembly desativado. Use Chrome 105, Firefox 121, Safari 16.4 ou um mais novo.",
    es: "Este navegador es demasiado antiguo para Gridcade, o tiene WebAssembly desactivado. Usa Chrome 105, Firefox 121, Safari 16.4 o uno más nuevo.",
  },
  trapped: {
    en: "Something went wrong, and Gridcade has stopped. Reload to go on with your game.",
    pt: "Algo deu errado, e o Gridcade parou. Recarregue para continuar o seu jogo.",
    es: "Algo salió mal y Gridcade se ha detenido. Recarga para seguir con tu partida.",
  },
  tryAgain: { en: "Try again", pt: "Tentar de novo", es: "Reintentar" },
  tryAnyway: { en: "Try anyway", pt: "Tentar mesmo assim", es: "Probar igualmente" },
  reload: { en: "Reload", pt: "Recarregar", es: "Recargar" },
};

/** @typedef {keyof typeof TEXTS} TextName */

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

export function clearNotice() {
  notice.textContent = "";
}

/**
 * Returns its button. The same notice again changes only what that does, so it keeps the focus and isn't read out twice.
 * @param {TextName} name
 * @param {{ label: TextName, run: () => void }} [remedy]
 */
export function showNotice(name, remedy) {
  const words = TEXTS[name][language()];
  const label = remedy ? TEXTS[remedy.label][language()] : "";
  if (notice.textContent !== words + label) {
    clearNotice();
    notice.appendChild(Object.assign(document.createElement("span"), { className: "text", textContent: words }));
    if (remedy) notice.appendChild(Object.assign(document.createElement("button"), { className: "primary", textContent: label }));
  }
  const button = notice.querySelector("button");
  if (button && remedy) button.onclick = remedy.run;
  return button;
}
