// A Vite plugin that stops the build if the page uses what a browser of browsers.ts lacks.
import ts from "typescript";
import type { Plugin } from "vite";
import { describeUnsupported } from "./compat-data";
import { cssFeatures } from "./css-features";
import { scriptFeatures } from "./script-features";

export function browserSupport(): Plugin {
  return {
    name: "coil:browser-support",
    apply: "build",
    enforce: "post",
    generateBundle(_, bundle): void {
      const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
      const page = ts.parseJsonConfigFileContent({ ...config, include: ["src"] }, ts.sys, ".");
      // Styles are read as built, with the libraries' own and the prefixes that esbuild adds.
      const styles = Object.values(bundle).flatMap((file) =>
        file.type === "asset" && file.fileName.endsWith(".css")
          ? cssFeatures(`${file.source}`, file.fileName)
          : [],
      );
      const scripts = scriptFeatures(page.fileNames, { ...page.options, types: [] });
      const faults = describeUnsupported([...styles, ...scripts]);
      if (faults.length === 0) return;
      const advice =
        "If the page works without it, add it to OPTIONAL in scripts/browser-support/browsers.ts.";
      this.error(["The page uses what a supported browser lacks.", ...faults, advice].join("\n"));
    },
  };
}
