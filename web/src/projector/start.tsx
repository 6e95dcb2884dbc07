// Starts the page at ?projector=KEY.
import wasmUrl from "@wasm/coil.wasm?url";
import type { JSX } from "preact";
import { Stored } from "../browser/storage";
import { keepAwake } from "../browser/wake-lock";
import { keepForOffline } from "../offline/install";
import { Stage } from "../render/stage";
import { settings } from "../settings/settings";
import { Projector } from "./projector";
import { ProjectorSession } from "./projector-session";
import "./projector.css";
import "./lobby.css";
import "./scoreboard.css";
import "./picture.css";
import "./small-screens.css";

const NO_EFFECTS = { burst() {}, cut() {} };

const storedKey = new Stored("sessionStorage", "projector-key");

/** The key lets anyone watch, so it leaves the address bar, which the hall can see. */
function takeKey(inAddress: string): string {
  if (inAddress && storedKey.set(inAddress)) {
    const address = new URL(location.href);
    address.searchParams.set("projector", "");
    history.replaceState(null, "", address);
  }
  return storedKey.get() ?? "";
}

export async function start(keyInAddress: string): Promise<JSX.Element> {
  const key = takeKey(keyInAddress);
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
