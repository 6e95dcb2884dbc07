// The entry point: checks that the browser can run Coil, and wires the parts together.
import wasmUrl from "@wasm/coil.wasm?url";
import { t } from "i18next";
import { type ComponentChild, render } from "preact";
import { survivePageTranslation } from "../browser/page-translation";
import { Core } from "../core/core";
import { initI18n } from "../i18n/i18n";
import { Controls } from "../input/controls";
import { keepForOffline } from "../offline/install";
import { Stage } from "../render/stage";
import { runFrames } from "../runtime/frame-loop";
import { Failure } from "../screens/error-screens";
import { LocalArena } from "../session/local-arena";
import { Session } from "../session/session";
import { settings } from "../settings/settings";
import { Sounds } from "../sound/sounds";
import { reportLostGraphics } from "../ui/graphics-notice";
import { App } from "./app";

async function start(canvas: HTMLCanvasElement): Promise<ComponentChild> {
  // Before anything is awaited, or a gamepad could announce itself unheard.
  const controls = new Controls(canvas);
  await initI18n(settings.value.language);
  for (const waiting of document.querySelectorAll<HTMLElement>("[data-text]")) {
    waiting.textContent = t(waiting.dataset.text as "boot.waiting");
  }
  if (typeof WebAssembly === "undefined") return <Failure cause="webassembly" />;

  const [module, stage] = await Promise.allSettled([
    WebAssembly.compileStreaming(fetch(wasmUrl)),
    Stage.create(canvas),
  ]);
  if (stage.status === "rejected") return <Failure cause="webgl" />;
  if (module.status === "rejected") {
    const unsupported = module.reason instanceof WebAssembly.CompileError;
    return <Failure cause={unsupported ? "webassembly" : "download"} />;
  }

  const sounds = new Sounds();
  const session = new Session(module.value, stage.value, (cue) => sounds.play(cue));
  const runtime = { session, sounds, stage: stage.value, controls };
  const arena = new LocalArena(await Core.create(module.value), stage.value);
  await session.start();
  reportLostGraphics();
  runFrames(runtime, arena);
  keepForOffline();
  return <App runtime={runtime} />;
}

/** Each is at ?NAME=KEY, in place of the game. */
const OTHER_PAGES = {
  projector: () => import("../projector/start"),
  replay: () => import("../replay/start"),
  results: () => import("../results/start"),
};

async function startPage(canvas: HTMLCanvasElement): Promise<ComponentChild> {
  const query = new URLSearchParams(location.search);
  const other = Object.entries(OTHER_PAGES).find(([name]) => query.has(name));
  if (!other) return start(canvas);
  const [name, load] = other;
  canvas.remove();
  await initI18n(settings.value.language);
  return load()
    .then((page) => page.start(query.get(name) as string))
    .catch(() => <Failure cause="download" />);
}

startPage(document.getElementById("arena") as HTMLCanvasElement).then((page) => {
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  survivePageTranslation();
  render(page, root);
});
