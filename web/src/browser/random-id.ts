// An id that no other tab or device makes.

/** crypto.randomUUID needs a secure context, which a LAN address is not. */
export function randomId(): string {
  return crypto
    .getRandomValues(new Uint32Array(2))
    .reduce((id, word) => id + word.toString(36), "");
}
