// The host's rules or privacy notice. It stays text, in which addresses can be clicked.
import type { JSX } from "preact";
import { splitAtLinks } from "./links";

export function Notice({ text: whole }: { text: string }): JSX.Element {
  return (
    <p class="prose" dir="auto">
      {splitAtLinks(whole).map(({ text, href }, nth) =>
        href ? (
          <a key={nth} href={href} dir="ltr" target="_blank" rel="noopener noreferrer">
            {text}
          </a>
        ) : (
          text
        ),
      )}
    </p>
  );
}
