// A list of labelled figures.
import type { JSX } from "preact";

export type Reading = [label: string, value: string];

export function Readings({ look, rows }: { look: string; rows: Reading[] }): JSX.Element {
  return (
    <dl class={look}>
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
