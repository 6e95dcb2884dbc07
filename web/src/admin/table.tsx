// A table, whose rows become cards on a narrow screen.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** An empty one is over buttons. */
  heads: string[];
  children: ComponentChildren;
}

export function Table({ heads, children }: Props): JSX.Element {
  const body = useRef<HTMLTableSectionElement>(null);
  // On a card, each value stands under its own head.
  useLayoutEffect(() => {
    for (const cell of body.current?.querySelectorAll("td") ?? []) {
      if (heads[cell.cellIndex]) cell.dataset.head = heads[cell.cellIndex];
    }
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys must be able to scroll it.
    <div class="scroller" tabIndex={0}>
      <table class="table">
        <thead>
          <tr>{heads.map((head) => (head ? <th key={head}>{head}</th> : <td key="" />))}</tr>
        </thead>
        <tbody ref={body}>{children}</tbody>
      </table>
    </div>
  );
}
