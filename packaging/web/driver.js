// Workarounds for Fyne's browser driver, set up before it starts.
"use strict";

// The game's UI thread waits for an animation frame after each picture. It is
// spared the wait in a hidden page, which gets no frames but has to pause and
// save. It is also spared it during a gesture: Safari opens the file picker and
// the soft keyboard only for a page that asks before the event has ended.
function skipFrameWaits() {
  const request = window.requestAnimationFrame.bind(window);
  const waiting = new Set();
  const releaseAll = () => [...waiting].forEach((once) => once());
  // Without a limit, an animation on a slow phone would never let the event end.
  let skipsLeft = 0;
  window.requestAnimationFrame = (callback) => {
    const once = () => waiting.delete(once) && callback(performance.now());
    waiting.add(once);
    if (document.hidden || skipsLeft-- > 0) queueMicrotask(once);
    return request(once);
  };
  for (const name of ["visibilitychange", "pagehide"]) addEventListener(name, releaseAll, true);
  for (const name of ["touchend", "mouseup", "keydown"]) {
    addEventListener(name, (event) => {
      if (name === "keydown" && event.key !== "Enter" && event.key !== " ") return;
      skipsLeft = 3;
      setTimeout(() => { skipsLeft = 0; });
      releaseAll();
    }, true);
  }
}

// The game calls keepAwake, since the driver has no wake lock.
let wakeLock;
window.keepAwake = (awake) => {
  wakeLock?.then((lock) => lock?.release());
  // A browser refuses when its battery is low, and has no wakeLock on plain HTTP.
  wakeLock = awake ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
};

// A page on plain HTTP, as on a home network, has no navigator.clipboard.
function provideClipboard() {
  const modern = navigator.clipboard;
  const copy = (text) => {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    document.execCommand("copy");
    removeEventListener("copy", fill);
  };
  Object.defineProperty(navigator, "clipboard", {
    value: {
      writeText: async (text) => (modern ? modern.writeText(text).catch(() => copy(text)) : copy(text)),
      readText: async () => (modern?.readText ? modern.readText() : ""),
    },
  });
}

// Where a site may not keep data, a mere look at localStorage throws. With
// this in its place the game runs, and says that it cannot save.
function provideStorage() {
  try {
    localStorage.getItem("");
  } catch {
    const refusing = {
      getItem: () => null,
      removeItem() {},
      setItem() {
        throw new Error("this browser does not let the page keep data");
      },
    };
    Object.defineProperty(window, "localStorage", { value: Object.create(refusing) });
  }
}

// Fyne makes a cache folder, which the game never uses, and logs errors if it cannot.
function ignoreNewFolders() {
  fs.mkdir = (path, permissions, done) => done(null);
}

// The driver detects a touch device by its user agent, and tablets send a desktop's.
function markTouchDevice() {
  if (matchMedia("(pointer: coarse)").matches) {
    Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} (like iPad)` });
  }
}

// The driver measures its canvas on resize events alone. A phone sends those
// too early when it turns, and a move to a sharper screen sends none.
function followCanvas() {
  const canvas = document.querySelector("canvas");
  const stale = (pixels, length) => Math.abs(pixels - length * devicePixelRatio) > 1;
  const check = () => {
    if (stale(canvas.width, canvas.clientWidth) || stale(canvas.height, canvas.clientHeight)) {
      dispatchEvent(new Event("resize"));
    }
  };
  const followDensity = () => {
    check();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
  };
  new ResizeObserver(check).observe(canvas);
  followDensity();
  // Turned from one side to the other, the page keeps its size but the notch moves.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(document.body);
}

skipFrameWaits();
provideClipboard();
provideStorage();
ignoreNewFolders();
markTouchDevice();
// The driver cancels the click that would give a framed page the keyboard.
addEventListener("pointerdown", () => document.hasFocus() || window.focus());
addEventListener("gamestarted", followCanvas);
