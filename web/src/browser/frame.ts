// Whether the page is in a frame of another page.

export const isFramed = globalThis.self !== globalThis.top;

/**
 * Whether the frame's cookies are third-party. They are not if the two pages share a domain, which
 * only the browser knows: it then keeps a SameSite=Lax cookie.
 */
function probeThirdParty(): boolean {
  const probe = "coil_probe=1";
  try {
    // biome-ignore-start lint/suspicious/noDocumentCookie: cookieStore needs a secure context.
    document.cookie = `${probe}; SameSite=Lax`;
    const kept = document.cookie.includes(probe);
    document.cookie = `${probe}; SameSite=Lax; Max-Age=0`;
    // biome-ignore-end lint/suspicious/noDocumentCookie: cookieStore needs a secure context.
    return !kept;
  } catch {
    return true;
  }
}

export const isThirdParty = isFramed && probeThirdParty();
