// Going to another server's page, with one's name and skin in the fragment, which no server sees.
import { parseSkin, type Skin } from "../skins/skin";

export interface Traveller {
  name: string;
  skin: Skin;
}

const MAX_FRAGMENT_LENGTH = 1000;
/** At most 24 code points, with no control characters or direction overrides, as the server asks. */
const NAME = /^[^\p{Cc}\u202a-\u202e\u2066-\u2069]{0,24}$/u;
/** Numeric addresses, local names and ports of their own seldom have a certificate. */
const PLAIN_HOST = /^[\d.]+$|^[^.]+$|\.(local|lan|localhost|internal)$|:(?!443$)\d+$/;

/** The page that an address names, typed with or without its scheme. Null unless it is http(s). */
export function serverPage(typed: string): URL | null {
  const address = typed.trim();
  if (/\s/.test(address)) return null;
  const host = address.split(/[/?#]/)[0].toLowerCase();
  const scheme = PLAIN_HOST.test(host) ? "http" : "https";
  try {
    const url = new URL(/^[a-z][\w+.-]*:\//i.test(address) ? address : `${scheme}://${address}`);
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) return null;
    // The page's own addresses are relative to its folder.
    if (!/\/$|\.html$/.test(url.pathname)) url.pathname += "/";
    return url;
  } catch {
    return null;
  }
}

export function packTraveller({ name, skin }: Traveller): string {
  return `#${new URLSearchParams({ name, skin: JSON.stringify(skin) })}`;
}

function unpackSkin(json: string | null): Skin | null {
  try {
    return parseSkin(JSON.parse(json ?? "null"));
  } catch {
    return null;
  }
}

/** Anyone can write a link, so whatever is not valid is left out. */
export function unpackTraveller(fragment: string): Partial<Traveller> {
  if (fragment.length > MAX_FRAGMENT_LENGTH) return {};
  const fields = new URLSearchParams(fragment.slice(1));
  const name = fields.get("name");
  const skin = unpackSkin(fields.get("skin"));
  return { ...(name !== null && NAME.test(name) && { name }), ...(skin && { skin }) };
}
