// The entry to Grid Snake's code and styles, which are fetched when a game is first opened.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GridCore } from "../grid/grid-core";
import { GridSession } from "../grid/grid-session";
import type { GridMode } from "../grid/setup";
import type { Runtime } from "../runtime/frame-loop";
import { GridScreen } from "./grid-screen";
import "./grid.css";

interface Props {
  runtime: Runtime;
  core: GridCore;
  mode: GridMode;
}

export function GridGame({ runtime, core, mode }: Props): JSX.Element {
  const gridSession = useMemo(() => new GridSession(core, mode), [core, mode]);
  return <GridScreen runtime={runtime} gridSession={gridSession} />;
}
