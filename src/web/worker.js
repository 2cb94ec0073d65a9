// The worker: it runs the WebAssembly module, which Emscripten's createCore() loads, and passes it
// the calls of session.h. They wait for two parts of the page: the module, gzipped, and the spare
// files, all in base64.
/* global createCore, DecompressionStream */
"use strict";

const FOLDER = "/input";
// In milliseconds. A report that is on its way goes first, since it needs only some of the rules.
const PAUSE_BEFORE_LOADING = 100;

function decode(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

function compile(base64) {
  const stream = new Response(decode(base64)).body.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
}

function tellProgress(line) {
  const space = line.indexOf(" ");
  postMessage({ progress: { fraction: Number(line.slice(0, space)), text: line.slice(space + 1) } });
}

function write(core, path, bytes) {
  core.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  core.FS.writeFile(path, bytes, { canOwn: true });
}

const receivers = {};
const expect = (part) => new Promise((resolve) => { receivers[part] = resolve; });

async function load(base64, spare) {
  const text = await base64;
  postMessage({ hasStarted: true });
  const module = await compile(text);
  const instantiateWasm = (imports, take) => {
    take(new WebAssembly.Instance(module, imports), module);
    return true;
  };
  const core = await createCore({ instantiateWasm, print: tellProgress });
  for (const [path, text] of Object.entries(JSON.parse(await spare))) write(core, `/data/${path}`, decode(text));
  core.FS.mkdir(FOLDER);
  core.FS.chdir(FOLDER);
  setTimeout(() => serve(core, { call: "load" }, []), PAUSE_BEFORE_LOADING);
  return core;
}

// The core keeps what it needs of the FILES, so they are there only during the call.
function serve(core, call, files) {
  const paths = [];
  try {
    for (const [name, file] of files) {
      let bytes;
      try {
        bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
      } catch (error) {
        return { unreadable: name };
      }
      write(core, `${FOLDER}/${name}`, bytes);
      paths.push(`${FOLDER}/${name}`);
    }
    return JSON.parse(core.ccall("pa_web_serve", "string", ["string"], [JSON.stringify(call)]));
  } finally {
    paths.forEach((path) => core.FS.unlink(path));
  }
}

const loading = load(expect("module"), expect("spare"));
onmessage = async ({ data }) => {
  if (data.part) {
    receivers[data.part](data.text);
    return;
  }
  try {
    postMessage({ reply: serve(await loading, data.call, data.files) });
  } catch (error) {
    console.error(error);
    postMessage({ hasStopped: true });
  }
};
