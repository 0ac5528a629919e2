// Downloads and starts the game, or says why it cannot.
"use strict";

const [splash, progress, message, details, again] = ["splash", "progress", "message", "details", "again"].map((id) => document.getElementById(id));
const exitUsage = 2;
const words = chooseWords();

// chooseWords prefers the address's language, then the one chosen in the game, then the browser's.
function chooseWords() {
  const languages = JSON.parse(document.getElementById("languages").textContent);
  const base = (code) => code?.toLowerCase().split(/[-_]/)[0];
  const wanted = [new URLSearchParams(location.search).get("language"), localStorage.getItem("snake.language"), ...navigator.languages, "en"];
  const chosen = wanted.map((want) => Object.keys(languages).find((code) => base(code) === base(want))).find(Boolean);
  document.documentElement.lang = chosen;
  return languages[chosen];
}

// showFailure shows a message in the game's place, with a link if there is a way on.
function showFailure(text, { detail = "", label, address = "" } = {}) {
  splash.hidden = false;
  progress.hidden = true;
  message.textContent = text;
  Object.assign(details, { textContent: detail, hidden: !detail });
  Object.assign(again, { textContent: label, href: address, hidden: !label });
  again.focus();
}

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

// The size is written into the page, because Content-Length counts compressed bytes.
async function showProgress(response) {
  progress.max = Number(document.body.dataset.wasmBytes);
  const reader = response.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    progress.value += chunk.value.length;
  }
  message.textContent = words.starting;
}

async function download(go) {
  message.textContent = words.loading;
  const response = await fetch("snake.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const base = new URL(".", response.url).href;
  // Only snake-server and a hosted game send this header.
  if (response.headers.has("X-Uncompressed-Length")) go.env.SNAKE_ORIGIN = base;
  if (response.headers.has("X-Snake-Hosted")) {
    go.env.SNAKE_HOSTED = "1";
  } else {
    addEventListener("gamestarted", () => keepForOffline(base));
  }
  const shown = showProgress(response.clone());
  // Streaming compiles during the download, but insists on the right media type.
  const compiled = response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.instantiateStreaming(response, go.importObject)
    : response.arrayBuffer().then((bytes) => WebAssembly.instantiate(bytes, go.importObject));
  const [{ instance }] = await Promise.all([compiled, shown]);
  return instance;
}

// run resolves only if the game ends, which it does on an error or a crash.
async function run(go, instance) {
  let errorText, status;
  const write = fs.writeSync.bind(fs);
  fs.writeSync = (descriptor, bytes) => {
    if (descriptor === 2) errorText ??= new TextDecoder().decode(bytes).match(/^snake: (.*)/)?.[1];
    return write(descriptor, bytes);
  };
  go.exit = (code) => { status = code; };
  await go.run(instance);
  if (errorText && status === exitUsage) {
    const cause = errorText.replace(/^invalid argument .* for "--(\w+)" flag/, "$1");
    showFailure(words.badAddress, { detail: cause, label: words.openMenu, address: go.env.SNAKE_ORIGIN ?? location.pathname });
  } else {
    showFailure(words.stopped, { detail: errorText, label: words.reload });
  }
}

async function main() {
  document.getElementById("editor").setAttribute("aria-label", words.textField);
  if (typeof WebAssembly !== "object") {
    return showFailure(words.needWebAssembly);
  }
  if (!hasWebGL()) {
    return showFailure(words.needWebGL);
  }
  addEventListener("gamestarted", () => {
    splash.hidden = true;
    // The driver cannot draw again once the browser has dropped its WebGL context.
    document.querySelector("canvas").addEventListener("webglcontextlost", () => showFailure(words.graphicsLost, { label: words.reload }));
  });
  // Keys belong to the splash while it shows.
  addEventListener("keydown", (event) => splash.hidden || event.stopImmediatePropagation(), true);
  const go = new Go();
  let instance;
  try {
    instance = await download(go);
  } catch (error) {
    return showFailure(words.notLoaded, { detail: error.message, label: words.tryAgain });
  }
  await run(go, instance);
}

main();
