// A list of labelled figures.
import type { JSX } from "preact";

export type Stat = [label: string, value: string];

export function StatList({ look, rows }: { look: string; rows: Stat[] }): JSX.Element {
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
