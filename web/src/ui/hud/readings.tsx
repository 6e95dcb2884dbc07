// Labelled figures, as the statistics and the debug panel list them.
import type { JSX } from "preact";

export function Readings({ rows }: { rows: [label: string, value: string][] }): JSX.Element {
  return (
    <dl class="readings">
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
