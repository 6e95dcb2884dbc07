// Going to another server's page, with one's name and skin in the fragment, which no server sees.
import { MAX_NAME_CODE_POINTS } from "@wasm/constants";
import { parseSkin, type Skin } from "../core/skin";

export interface NameAndSkin {
  name: string;
  skin: Skin;
}

const MAX_FRAGMENT_LENGTH = 1000;
/** The server refuses control characters and direction overrides in a name. */
const FORBIDDEN_IN_NAME = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;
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

export function encodeIdentity({ name, skin }: NameAndSkin): string {
  return `#${new URLSearchParams({ name, skin: JSON.stringify(skin) })}`;
}

function isValidName(name: string): boolean {
  return [...name].length <= MAX_NAME_CODE_POINTS && !FORBIDDEN_IN_NAME.test(name);
}

function decodeSkin(json: string | null): Skin | null {
  try {
    return parseSkin(JSON.parse(json ?? "null"));
  } catch {
    return null;
  }
}

/** Anyone can write a link, so whatever is not valid is left out. */
export function decodeIdentity(fragment: string): Partial<NameAndSkin> {
  if (fragment.length > MAX_FRAGMENT_LENGTH) return {};
  const fields = new URLSearchParams(fragment.slice(1));
  const name = fields.get("name");
  const skin = decodeSkin(fields.get("skin"));
  return { ...(name !== null && isValidName(name) && { name }), ...(skin && { skin }) };
}
