// Run by Node.js when the page is built: prints the frame in each language as JSON, so that the
// form can be used while the module is still being unpacked.
// usage: node frames.js CORE.JS CORE.WASM SPARE-FOLDER LANGUAGE...
/* eslint-env node */
"use strict";

const fs = require("fs");
const path = require("path");

const [script, wasm, spare, ...codes] = process.argv.slice(2);
const tags = codes.map((code) => code.replace("_", "-")).sort();

function makeOption(tag) {
  const written = { "zh-CN": "zh-Hans", "zh-TW": "zh-Hant" }[tag] || tag;
  const name = new Intl.DisplayNames([tag], { type: "language" }).of(written);
  return `<option value="${tag}" lang="${tag}">${name[0].toUpperCase()}${name.slice(1)}</option>`;
}

require(path.resolve(script))({ wasmBinary: fs.readFileSync(wasm) }).then((core) => {
  for (const code of fs.readdirSync(`${spare}/locale`)) {
    const file = `locale/${code}/LC_MESSAGES/profadvise.mo`;
    core.FS.mkdirTree(path.dirname(`/data/${file}`));
    core.FS.writeFile(`/data/${file}`, fs.readFileSync(`${spare}/${file}`));
  }
  const frames = tags.map((language) => {
    const reply = core.ccall("pa_web_serve", "string", ["string"], [JSON.stringify({ call: "frame", language })]);
    return [language, JSON.parse(reply).text.replace("</select>", `${tags.map(makeOption).join("")}$&`)];
  });
  console.log(JSON.stringify(Object.fromEntries(frames)).replaceAll("<", "\\u003c"));
});
