// Downloads and starts the game, or says why it cannot.
"use strict";

const [splash, progress, message, again] = ["splash", "progress", "message", "again"].map((id) => document.getElementById(id));
const exitUsage = 2;

// showFailure shows a message in the game's place, with a link if there is a way on.
function showFailure(text, label, address = "") {
  splash.hidden = false;
  progress.hidden = true;
  message.textContent = text;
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
  message.textContent = "Starting…";
}

async function download(go) {
  message.textContent = "Loading…";
  const response = await fetch("snake.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Only snake-server sends this header.
  if (response.headers.has("X-Uncompressed-Length")) go.env.SNAKE_ORIGIN = new URL(".", response.url).href;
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
    showFailure(`This address cannot be used (${cause}).`, "Open the menu", go.env.SNAKE_ORIGIN ?? location.pathname);
  } else {
    showFailure(`The game has stopped${errorText ? `: ${errorText}` : ""}.`, "Reload");
  }
}

async function main() {
  if (typeof WebAssembly !== "object") {
    return showFailure("Snake needs WebAssembly, which this browser lacks or has turned off.");
  }
  if (!hasWebGL()) {
    return showFailure("Snake needs WebGL, which this browser lacks or has turned off. Turning on graphics acceleration in its settings may help.");
  }
  addEventListener("gamestarted", () => {
    splash.hidden = true;
    // The driver cannot draw again once the browser has dropped its WebGL context.
    document.querySelector("canvas").addEventListener("webglcontextlost", () => showFailure("The browser has stopped the game's graphics.", "Reload"));
  });
  // Keys belong to the splash while it shows.
  addEventListener("keydown", (event) => splash.hidden || event.stopImmediatePropagation(), true);
  const go = new Go();
  let instance;
  try {
    instance = await download(go);
  } catch (error) {
    return showFailure(`The game could not be loaded: ${error.message}.`, "Try again");
  }
  await run(go, instance);
}

main();
