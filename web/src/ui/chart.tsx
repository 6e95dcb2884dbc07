// A chart. Its library is downloaded only when the first one is shown.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Plot, PlotData } from "./plot";

export function Chart({ label, ...data }: PlotData & { label: string }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [library, setLibrary] = useState<typeof import("./plot")>();
  const plot = useRef<Plot>();
  // Without it the frame stays empty, and the figures beside it still tell.
  useEffect(() => void import("./plot").then(setLibrary, () => {}), []);
  useEffect(() => () => plot.current?.destroy(), []);
  useEffect(() => {
    if (library && frame.current) plot.current ??= new library.Plot(frame.current, data);
    plot.current?.show(data);
  });
  return <div ref={frame} class="chart" role="img" aria-label={label} />;
}
