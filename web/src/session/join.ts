// Asks the server for a seat.

export interface Seat {
  /** Relative to the page. */
  socket: string;
  token: string;
}

const REFUSALS = [
  "bad_request",
  "name_too_long",
  "name_invalid",
  "too_many_requests",
  "server_full",
  "server_busy",
  "forbidden_origin",
  "stopping",
  "unreachable",
] as const;

export type Refusal = (typeof REFUSALS)[number];

const TIMEOUT_MS = 15_000;

export async function requestSeat(name: string): Promise<Seat | Refusal> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch("api/join", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ name }),
      signal: abort.signal,
    });
    const { socket, token, error } = await response.json();
    if (response.ok) return { socket, token };
    return REFUSALS.includes(error) ? error : "bad_request";
  } catch {
    // No answer, or a proxy's error page in place of the server's JSON.
    return "unreachable";
  } finally {
    clearTimeout(timer);
  }
}
