// What can be wrong with a screen. These functions run in the page.

/** Lists what is wrong with the places of the board and the controls. */
export function misplaced() {
  const found = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("the page scrolls");

  const state = gridcade.state();
  const { left, top, cell } = state.view;
  const [cols, rows] = state.board ? [Math.max(...state.board.map((row) => row.length)), state.board.length] : [state.cols ?? 8, state.rows ?? 8];
  const board = new DOMRect(left, top, cols * cell, rows * cell);
  const isInSight = (box) => box.left > -1 && box.top > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;
  if (state.game && !(isInSight(board) && board.width >= 100)) found.push(`the board is at ${JSON.stringify(board)}`);

  const controls = [...document.querySelectorAll("#pad button, #toolbar > *, #starts button, #picker a, #today button, #result, #result button")].filter((control) => control.checkVisibility());
  for (const control of controls) {
    const [box, name] = [control.getBoundingClientRect(), control.ariaLabel ?? control.textContent];
    const covers = box.left < board.right - 1 && box.right > board.left + 1 && box.top < board.bottom - 1 && box.bottom > board.top + 1;
    if (!isInSight(box)) found.push(`${name} is out of sight`);
    if (state.game && covers) found.push(`${name} covers the board`);
    if (Math.min(box.width, box.height) < (control.dataset.dir ? 44 : 24)) found.push(`${name} is too small`);
  }
  if (controls.filter((control) => control.matches("#toolbar button")).length > 5) found.push("over five buttons");
  return found;
}

/** Lists those of the other parts that the first lies over. */
export function covered(selectors) {
  const [cover, ...boxes] = selectors.map((selector) => document.querySelector(selector).getBoundingClientRect());
  const isCovered = (box) => cover.left < box.right - 1 && cover.right > box.left + 1 && cover.top < box.bottom - 1 && cover.bottom > box.top + 1;
  return selectors.slice(1).filter((_, index) => isCovered(boxes[index]));
}

/** Lists the parts whose content is cut short, spills out or scrolls, and broken words. Only lists, fields and dialogs may scroll. */
export function overflowing() {
  // One range for all words: each that is alive slows every later change of the page.
  const [found, range] = [[], new Range()];
  for (const part of document.querySelectorAll("#app *")) {
    if (!part.checkVisibility() || part.closest(".unseen, .icon-only, svg, input, textarea, select, #stage")) continue;
    const across = part.scrollWidth - part.clientWidth;
    const down = part.matches(".flow, #dialog-body") ? 0 : part.scrollHeight - part.clientHeight;
    // Letters may reach a little beyond a tight line.
    if (across > 0 || down > 2) found.push(`${part.id || part.className || part.localName} “${part.textContent.trim().slice(0, 30)}” by ${across}x${down}`);
    for (const node of part.childNodes) {
      for (const { 0: word, index } of node.data?.matchAll(/\p{L}+/gu) ?? []) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) found.push(`“${word}” is broken`);
      }
    }
  }
  const [score, best] = ["score", "best"].map((id) => document.getElementById(id).getBoundingClientRect());
  if (best.width > 0 && score.right > best.left + 1) found.push("the score runs into the record");
  return found;
}
