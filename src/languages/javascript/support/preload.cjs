// Offers obi.js to a program on Node.
const fs = require("node:fs");

// Before version 22, Node cannot require an ES module.
const source = fs
  .readFileSync(`${__dirname}/obi.js`, "utf8")
  .replace("export function", "function");
const obi = require("node:vm").runInThisContext(`(() => {${source}\nreturn obi; })()`, "node:obi");

const readInput = () => fs.readFileSync(0, "utf8");
const write = (text) => process.stdout.write(text);
globalThis.__obi = (evaluate) => Object.assign(globalThis, obi(readInput, write, evaluate));
