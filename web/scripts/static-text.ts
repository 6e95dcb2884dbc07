// A Vite plugin that fills each {{key}} of index.html: the text shown when no script runs.
import { createInstance } from "i18next";
import type { Plugin } from "vite";
import en from "../src/locales/en.json";

export function staticText(): Plugin {
  return {
    name: "coil:static-text",
    async transformIndexHtml(html: string): Promise<string> {
      const t = await createInstance().init({
        lng: "en",
        resources: { en: { translation: en } },
        showSupportNotice: false,
      });
      return html.replace(/{{([\w.]+)}}/g, (_, key: string) => t(key as "title"));
    },
  };
}
