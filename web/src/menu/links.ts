// Finds the web and email addresses in a plain text.

export interface TextPart {
  text: string;
  /** Only ever http, https or mailto. */
  href?: string;
}

// Chinese and Japanese put no space after an address, and Arabic has punctuation of its own.
const WEB = /\b(?:https?:\/\/|www\.)[^\s\p{C}<>"«»“”、。，：；！？（）「」،؛؟]+/u;
const EMAIL = /\b[\w.+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+/;
const ADDRESS = new RegExp(`(${WEB.source})|${EMAIL.source}`, "giu");
const OPENERS: Record<string, string> = { ")": "(", "]": "[" };

/** Leaves out the sentence's punctuation, but not a bracket that the address itself opened. */
function withoutPunctuation(address: string): string {
  const last = address.slice(-1);
  const closesOuter =
    last in OPENERS && address.split(last).length > address.split(OPENERS[last]).length;
  return closesOuter || /[.,:;!?'’*…।]/.test(last)
    ? withoutPunctuation(address.slice(0, -1))
    : address;
}

function webHref(address: string): string | undefined {
  try {
    const url = new URL(/^https?:\/\//i.test(address) ? address : `https://${address}`);
    // https://bank.example@other.example reads as one site and leads to another.
    return url.username || url.password ? undefined : url.href;
  } catch {
    return undefined;
  }
}

/** The parts' texts make up the whole text. */
export function splitAtLinks(whole: string): TextPart[] {
  const parts: TextPart[] = [];
  let end = 0;
  for (const { 0: found, 1: web, index } of whole.matchAll(ADDRESS)) {
    const text = withoutPunctuation(found);
    const href = web ? webHref(text) : `mailto:${text}`;
    parts.push({ text: whole.slice(end, index) }, { text, href });
    end = index + text.length;
  }
  return [...parts, { text: whole.slice(end) }];
}
