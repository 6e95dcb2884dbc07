// The service worker. It keeps one whole release, for when the server cannot be reached, and
// touches no other request: not the API's, the socket's or the console's.
import { clientsClaim } from "workbox-core";
import { matchPrecache, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { cacheOnly, languageOfFile, openLanguageCache } from "../i18n/language-cache";

declare const KEPT_FILES: PrecacheEntry[];
declare const LANGUAGE_FILES: string[];
declare const self: {
  /** The server writes it ahead of this script, if the host has set anything under `site`. */
  site?: { revision: string; logo: string };
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install",
    handleEvent: (event: { waitUntil(job: Promise<void>): void }) => void,
  ): void;
};

/** A network that is up but leads nowhere never answers. */
const TIMEOUT_MS = 4000;

const home = new URL(self.registration.scope).pathname;

/** The server's page whenever it answers, so that a reload always brings the newest release. */
async function page({ request }: { request: Request }): Promise<Response> {
  const asked = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, TIMEOUT_MS, null));
  const answer = await Promise.race([asked.catch(() => null), late]);
  // A proxy whose server is down answers with an error of its own.
  if (answer && answer.status < 500 && answer.status !== 404) return answer;
  return (await matchPrecache("index.html")) ?? asked;
}

/** A release may arrive while an older page runs, and must not open offline with that one's texts. */
async function renewLanguage(): Promise<void> {
  const cache = await openLanguageCache();
  const [kept] = (await cache?.keys()) ?? [];
  const file =
    kept && LANGUAGE_FILES.find((url) => languageOfFile(url) === languageOfFile(kept.url));
  if (!cache || !file || kept.url.endsWith(file)) return;
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} answered ${response.status}.`);
  await cacheOnly(cache, response);
}

/** The page is kept as the server wrote it, so it is fetched again when the site has changed. */
function withSite(files: PrecacheEntry[]): PrecacheEntry[] {
  const { site } = self;
  if (!site) return files;
  const revised = files.map(({ url, revision }) => ({
    url,
    revision: url === "index.html" ? `${revision}-${site.revision}` : revision,
  }));
  return site.logo ? [...revised, { url: site.logo, revision: null }] : revised;
}

self.addEventListener("install", (event) => event.waitUntil(renewLanguage()));
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" && [home, `${home}index.html`].includes(url.pathname),
  page,
);
// A new release takes over only once all of it has arrived, and the old one's files then go.
precacheAndRoute(withSite(KEPT_FILES), { cleanURLs: false });
self.skipWaiting();
clientsClaim();
