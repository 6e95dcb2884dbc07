// A Vite plugin that writes Brotli and gzip siblings, so that the server never has to compress.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const ENCODERS: Record<string, (plain: Buffer) => Buffer> = {
  br: (plain) =>
    brotliCompressSync(plain, {
      params: { [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MAX_QUALITY },
    }),
  gz: (plain) => gzipSync(plain, { level: constants.Z_BEST_COMPRESSION }),
};

export function precompress(): Plugin {
  return {
    name: "coil:precompress",
    writeBundle({ dir = "." }, bundle): void {
      for (const name of Object.keys(bundle)) {
        const path = join(dir, name);
        const plain = readFileSync(path);
        for (const [suffix, encode] of Object.entries(ENCODERS)) {
          const packed = encode(plain);
          if (packed.length < plain.length) writeFileSync(`${path}.${suffix}`, packed);
        }
      }
    },
  };
}
