// Small components that the console's tabs share.
import { MAX_REASON_CODE_POINTS } from "@wasm/constants";
import { t } from "i18next";
import type { ComponentChildren, JSX } from "preact";
import { useReducer } from "preact/hooks";
import { Choice } from "../ui/choice";
import { Field } from "../ui/form";

interface CardProps {
  title: string;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, tools, children }: CardProps): JSX.Element {
  return (
    <section class="box" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

/** A number that goes up with each thing done, for the lists that it may have changed. */
export function useVersion(): [version: number, changed: () => void] {
  return useReducer<number, void>((count) => count + 1, 0);
}

interface SearchProps {
  label: string;
  value: string;
  onInput(value: string): void;
}

export function Search({ label, value, onInput }: SearchProps): JSX.Element {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

const MINUTES = { hour: 60, day: 1440, week: 10_080, month: 43_200, ever: 0 };
export type Length = keyof typeof MINUTES;

export function minutesOf(length: Length): number | undefined {
  return MINUTES[length] || undefined;
}

interface TermsProps {
  length: Length;
  mustEnd?: boolean;
  onLength(length: Length): void;
}

export function Reason(): JSX.Element {
  const [label, hint] = [t("admin.reason"), t("admin.reason_about")];
  return (
    <Field
      name="reason"
      {...{ label, hint }}
      required={false}
      maxLength={MAX_REASON_CODE_POINTS}
      autocomplete="off"
      data-first
    />
  );
}

/** Why, and for how long. The reason is the form's field `reason`. */
export function SanctionTerms({ length, mustEnd, onLength }: TermsProps): JSX.Element {
  return (
    <>
      <Reason />
      <Choice<Length>
        legend={t("admin.length")}
        options={(Object.keys(MINUTES) as Length[]).filter((one) => !mustEnd || one !== "ever")}
        value={length}
        label={(option) => t(`admin.lengths.${option}`)}
        onChange={onLength}
      />
    </>
  );
}
