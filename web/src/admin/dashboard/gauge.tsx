// One or a few figures, over a chart of their last minutes.
import type { JSX } from "preact";
import { Chart } from "../../ui/chart";

const COLOURS = ["#4df0ac", "#38c4ff", "#ffd465"];
const STROKES = ["solid", "dashed", "dotted"];

interface Props {
  title: string;
  /** The first is the headline, and needs no label. */
  lines: { label?: string; values: number[] }[];
  shown(value: number): string;
  note?: string;
}

export function Gauge({ title, lines, shown, note }: Props): JSX.Element {
  const series = lines.map(({ label = title, values }, nth) => ({
    label,
    values,
    colour: COLOURS[nth],
  }));
  return (
    <figure class="gauge">
      <figcaption>
        <h3>{title}</h3>
        {lines.map(({ label, values }, nth) => (
          <span key={label} style={{ "--line": COLOURS[nth], "--stroke": STROKES[nth] }}>
            {label && <small>{label}</small>}{" "}
            <b>{values.length > 0 ? shown(values[values.length - 1]) : "–"}</b>
          </span>
        ))}
      </figcaption>
      <Chart kind="lines" label={title} series={series} />
      {note && <p class="note">{note}</p>}
    </figure>
  );
}
