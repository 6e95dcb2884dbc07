// The real WebAssembly module.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Core } from "../../src/core/core";

const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const module = new WebAssembly.Module(read("build/wasm/coil.wasm"));

test("the module has no imports", () => {
  expect(WebAssembly.Module.imports(module)).toEqual([]);
});

test("the scene's views are kept between frames, and survive the memory growing", async () => {
  const core = await Core.create(module);
  const { header } = core.scene();
  expect(core.scene().header).toBe(header);
  core.receive(new Uint8Array(header.buffer.byteLength).fill(255), 0);
  expect(header.length).toBe(0);
  expect(core.scene().header.length).toBeGreaterThan(0);
});
