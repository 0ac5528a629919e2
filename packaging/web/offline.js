// Keeps the game for visits without a network.
"use strict";

// keepForOffline starts the service worker of the game at an address. Browsers
// have none on plain HTTP, and may refuse one in private; the game plays all the same.
function keepForOffline(base) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // What a first visit fetched before there was a worker has to pass through it, to be kept.
  workers.addEventListener("controllerchange", () => {
    const repeated = new Set();
    new PerformanceObserver((list) => {
      for (const { name } of list.getEntries()) {
        if (!/\/(fonts|locales)\/[^/]+$/.test(name) || repeated.has(name)) continue;
        repeated.add(name);
        fetch(name).then((response) => response.body.cancel(), () => {});
      }
    }).observe({ type: "resource", buffered: true });
  }, { once: true });
  workers.register(new URL("worker.js", base)).catch(() => {});
}
