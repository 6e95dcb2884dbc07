// A field for a code or an address, with its button.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { takeFocus } from "../ui/focus";

const MAX_LENGTH = 500;

interface Props {
  label: string;
  placeholder: string;
  action: string;
  /** Takes the focus as its sheet opens. */
  first?: boolean;
  onSubmit(typed: string): void;
  children: ComponentChildren;
}

export function AddressForm(props: Props): JSX.Element {
  const { label, placeholder, action, first, onSubmit, children } = props;
  const [typed, setTyped] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit(typed);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row">
        <input
          aria-label={label}
          placeholder={placeholder}
          value={typed}
          data-first={first}
          // It may be loaded only after its sheet has opened.
          ref={first ? takeFocus : null}
          required
          maxLength={MAX_LENGTH}
          dir="ltr"
          inputMode="url"
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit">{action}</button>
      </div>
      {children}
    </form>
  );
}
