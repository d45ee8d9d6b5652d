// Starts a player in each element that holds a packed scene.
for (const host of document.querySelectorAll("[data-scene]")) {
  const bytes = Uint8Array.from(atob(host.getAttribute("data-scene") ?? ""), (byte) => byte.charCodeAt(0));
  /** @type {any} */ (window).Playground.mountPlayer(host).show(bytes);
}
