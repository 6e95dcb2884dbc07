// The entry to Grid Snake's code, styles and module, which are fetched when a game is first opened.
import wasmUrl from "@wasm/grid.wasm?url";
import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import { GridCore } from "../grid/grid-core";
import { GridSession } from "../grid/grid-session";
import type { GridMode } from "../grid/setup";
import type { Runtime } from "../runtime/frame-loop";
import { GridScreen } from "./grid-screen";
import "./grid.css";

interface Props {
  runtime: Runtime;
  mode: GridMode;
}

export async function loadGridGame(): Promise<FunctionComponent<Props>> {
  const core = await GridCore.create(await WebAssembly.compileStreaming(fetch(wasmUrl)));
  return ({ runtime, mode }) => {
    const gridSession = useMemo(() => new GridSession(core, mode), [mode]);
    return <GridScreen runtime={runtime} gridSession={gridSession} />;
  };
}
