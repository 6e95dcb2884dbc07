// The entry point: checks that the browser can run Coil, and wires the parts together.
import wasmUrl from "@wasm/coil.wasm?url";
import { type ComponentChild, render } from "preact";
import { Head } from "./core/scene";
import { runFrames } from "./frame-loop";
import { Controls } from "./input/controls";
import { Stage } from "./render/stage";
import { Session } from "./session/session";
import { startText } from "./text";
import { App } from "./ui/app";
import { Failure } from "./ui/notices";

async function start(canvas: HTMLCanvasElement): Promise<ComponentChild> {
  await startText();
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

  const session = new Session(module.value);
  const controls = new Controls(canvas);
  const gauges = new Float32Array(Head.size);
  await session.resume();
  runFrames(session, stage.value, controls, gauges);
  return <App session={session} controls={controls} gauges={gauges} />;
}

start(document.getElementById("arena") as HTMLCanvasElement).then((page) => {
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(page, root);
});
