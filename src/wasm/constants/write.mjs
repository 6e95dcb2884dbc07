// Usage: node write.mjs constants.wasm constants.mts
// Runs the module that main.cpp builds to, and saves the text that it returns.
import { readFileSync, writeFileSync } from "node:fs";

const [modulePath, outputPath] = process.argv.slice(2);
const { exports } = (await WebAssembly.instantiate(readFileSync(modulePath))).instance;
exports._initialize();
const address = exports.coil_constants();
const bytes = new Uint8Array(exports.memory.buffer, address);
writeFileSync(outputPath, bytes.subarray(0, bytes.indexOf(0)));
