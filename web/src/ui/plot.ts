// uPlot, in the game's colours.
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { formatCompact } from "../i18n/format";

export interface PlotData {
  kind: "bars" | "lines";
  series: { label: string; colour: string; values: number[] }[];
}

/** Keeps the bars narrow when there are only a few. */
const LEAST_PLACES = 12;

/** Lines differ in more than colour. A legend draws the same by its border's style. */
const DASHES = [[], [7, 4], [2, 3]];

export class Plot {
  private readonly plot: uPlot;
  private readonly watcher: ResizeObserver;

  constructor(frame: HTMLElement, { kind, series }: PlotData) {
    const bars = kind === "bars";
    const size = (): { width: number; height: number } => ({
      width: frame.clientWidth,
      height: frame.clientHeight,
    });
    const options: uPlot.Options = {
      ...size(),
      legend: { show: false },
      cursor: { show: false },
      padding: [8, 0, 8, 0],
      scales: {
        x: { time: false, range: (_, __, last) => [-0.5, Math.max(last, LEAST_PLACES) + 0.5] },
        y: { range: (_, __, most) => [0, most > 0 ? 1.1 * most : 1] },
      },
      axes: [
        { show: false },
        {
          size: 44,
          space: 26,
          stroke: "#a9b7d8",
          font: "11px system-ui, sans-serif",
          grid: { stroke: "#9db8ff1f", width: 1 },
          ticks: { show: false },
          values: (_, marks) => marks.map(formatCompact),
        },
      ],
      series: [
        {},
        ...series.map(({ label, colour }, nth) => ({
          label,
          stroke: colour,
          fill: bars ? colour : `${colour}14`,
          width: bars ? 0 : 1.5,
          dash: DASHES[nth],
          points: { show: false },
          paths: bars ? uPlot.paths.bars?.({ size: [0.7], radius: 0.25 }) : undefined,
        })),
      ],
    };
    this.plot = new uPlot(options, [[]], frame);
    this.watcher = new ResizeObserver(() => this.plot.setSize(size()));
    this.watcher.observe(frame);
    // A context that was lost comes back blank. Setting the size makes uPlot paint it all again.
    this.plot.ctx.canvas.addEventListener("contextrestored", () => this.plot.setSize(size()));
  }

  show({ series }: PlotData): void {
    this.plot.setData([
      series[0].values.map((_, nth) => nth),
      ...series.map(({ values }) => values),
    ]);
  }

  destroy(): void {
    this.watcher.disconnect();
    this.plot.destroy();
  }
}
