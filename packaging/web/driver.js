// What Fyne's driver takes for granted, made true before it starts.
"use strict";

// The game's UI thread waits for a frame after each picture. A hidden page gets
// none, and could then neither pause nor save.
function keepFramesComing() {
  const request = window.requestAnimationFrame.bind(window);
  const waiting = new Set();
  window.requestAnimationFrame = (callback) => {
    const once = () => waiting.delete(once) && callback(performance.now());
    waiting.add(once);
    if (document.hidden) queueMicrotask(once);
    return request(once);
  };
  for (const name of ["visibilitychange", "pagehide"]) {
    addEventListener(name, () => [...waiting].forEach((once) => once()), true);
  }
}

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

// The driver knows a touch device by name, and tablets pose as desktops.
function admitToTouch() {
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

keepFramesComing();
provideClipboard();
provideStorage();
admitToTouch();
// The driver cancels the click that would give a framed page the keyboard.
addEventListener("pointerdown", () => document.hasFocus() || window.focus());
addEventListener("gamestarted", followCanvas);
