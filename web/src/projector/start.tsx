// Starts the page at ?projector=KEY.
import wasmUrl from "@wasm/coil.wasm?url";
import type { JSX } from "preact";
import { keepAwake } from "../browser/wake-lock";
import { keepForOffline } from "../offline/install";
import { Stage } from "../render/stage";
import { settings } from "../settings/settings";
import { Projector } from "./projector";
import { ProjectorSession } from "./projector-session";
import "./projector.css";

const NO_EFFECTS = { burst() {}, cut() {} };

export async function start(key: string): Promise<JSX.Element> {
  const [module, stage] = await Promise.all([
    WebAssembly.compileStreaming(fetch(wasmUrl)),
    // Without WebGL, the whole field can still be shown.
    Stage.create(document.createElement("canvas")).catch(() => null),
  ]);
  if (stage) {
    stage.configure({ ...settings.value, debugShapes: false });
    stage.showNames = true;
  }
  document.documentElement.classList.toggle("still", settings.value.reducedMotion);
  keepAwake(true);
  // So that a reload while the server is down comes back to this page, which then waits for it.
  keepForOffline();
  const session = new ProjectorSession(key, module, stage ?? NO_EFFECTS);
  session.join();
  return <Projector session={session} stage={stage} />;
}
