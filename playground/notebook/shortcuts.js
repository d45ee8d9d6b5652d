// Keys pressed in an output belong to it. Jupyter would take R as "make this cell raw", and lose the output.

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function keepKeysIn(root, signal) {
  addEventListener("keydown", ({ target, key, ctrlKey, metaKey, shiftKey }) => {
    if (!(target instanceof Element) || !root.contains(target)) return;
    const isJupyters = key === "Enter" ? ctrlKey || metaKey || shiftKey : key === "s" && (ctrlKey || metaKey);
    target.toggleAttribute("data-lm-suppress-shortcuts", !isJupyters);
  }, { capture: true, signal });

  // Plotly stops a press on a plot from moving the focus.
  root.addEventListener("pointerdown", ({ target }) => {
    const player = target instanceof Element && target.closest(".player");
    addEventListener("pointerup", () => {
      if (player instanceof HTMLElement && !player.matches(":focus-within")) player.focus({ preventScroll: true });
    }, { capture: true, once: true, signal });
  }, { capture: true });
}
