// One titled group of the editor's choices.
import type { ComponentChildren, JSX } from "preact";

export function Group(props: {
  name: string;
  legend: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset class={`skin-${props.name}`}>
      <legend>{props.legend}</legend>
      <div>{props.children}</div>
    </fieldset>
  );
}
