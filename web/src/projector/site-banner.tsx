// Whose screen this is: the host's logo, name and tagline, above the room's title.
import type { JSX } from "preact";
import { site } from "../ui/site";

interface Props {
  /** False where the title is the site's name already. */
  named: boolean;
  withTagline: boolean;
}

export function SiteBanner({ named, withTagline }: Props): JSX.Element | null {
  const name = named && site.name;
  const tagline = withTagline && site.tagline;
  if (!site.logo && !name && !tagline) return null;
  return (
    <header class="site-banner">
      {site.logo && <img src={site.logo} alt="" />}
      <p>
        {name && (
          <b dir="auto" translate={false}>
            {name}
          </b>
        )}
        {tagline && <small dir="auto">{tagline}</small>}
      </p>
    </header>
  );
}
