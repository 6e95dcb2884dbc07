// The menu's heading: the host's logo and name, or else Coil's word mark.
import type { JSX } from "preact";
import { Logo } from "../ui/logo";
import { site, siteName } from "../ui/site";

/** A longer one gets smaller type. */
const SHORT_NAME = 14;

export function Brand(): JSX.Element {
  const { name, logo } = site;
  if (!name && !logo) return <Logo />;
  return (
    <span class="logo brand">
      {logo && <img src={logo} alt={name ? "" : siteName()} />}
      {name && (
        <bdi class={name.length > SHORT_NAME ? "long" : undefined} translate={false}>
          {name}
        </bdi>
      )}
    </span>
  );
}
