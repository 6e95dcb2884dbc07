// A number from a range, with its value beside it.
import type { JSX } from "preact";

interface Props {
  label: string;
  range: { min: number; max: number; step?: number };
  value: number;
  shown: string;
  onChange(value: number): void;
}

export function Slider({ label, range, value, shown, onChange }: Props): JSX.Element {
  return (
    <label class="slider">
      {label}
      <input
        type="range"
        {...range}
        value={value}
        aria-valuetext={shown}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{shown}</b>
    </label>
  );
}
