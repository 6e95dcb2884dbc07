// One of a few options, as a row of pills.
import type { JSX } from "preact";

interface Props<Option> {
  legend: string;
  options: readonly Option[];
  /** Null while none is chosen. */
  value: Option | null;
  disabled?: boolean;
  /** The legend is only for screen readers. */
  bare?: boolean;
  label(option: Option): string;
  onChange(option: Option): void;
}

export function Choice<Option extends string | number>(props: Props<Option>): JSX.Element {
  const { legend, options, value, disabled, bare, label, onChange } = props;
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend class={bare ? "sr-only" : undefined}>{legend}</legend>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={legend}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {label(option)}
        </label>
      ))}
    </fieldset>
  );
}
