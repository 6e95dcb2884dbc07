// One request to the server's API.

import { exists } from "i18next";
import { isThirdParty } from "../browser/frame";
import type en from "../locales/en.json";

/** Why the server said no, as the key of a text. */
export type Refusal = keyof typeof en.refusal;

/** An admin's, for a ban or a mute. */
export interface SanctionDetails {
  reason: string;
  /** In seconds since 1970. Null if it never ends. */
  until: number | null;
}

/** Why a setting cannot have a value. */
export interface SettingFault {
  kind: "unknown" | "fixed" | "value" | "too_low" | "too_high";
  key: string;
  other_key?: string;
}

type Details = Partial<SanctionDetails> & { message: string; fault?: SettingFault };
const latestDetails = new Map<Refusal, Details>();

/** What came with the latest refusal of this kind. */
export function detailsOf(refusal: Refusal): Details | undefined {
  return latestDetails.get(refusal);
}

const TRANSIENT: Refusal[] = [
  "unreachable",
  "server_busy",
  "server_error",
  "stopping",
  "storage_failed",
  "too_many_requests",
];

/** Whether the refusal says nothing about what was asked for, so that a later try may succeed. */
export function isTransient(refusal: Refusal): boolean {
  return TRANSIENT.includes(refusal);
}

const TIMEOUT_MS = 20_000;

export type Method = "GET" | "POST" | "PATCH" | "PUT" | "DELETE";

export interface CallOptions {
  timeoutMs?: number;
  /** A room's owner key, or the token of a seat in it. */
  key?: string;
  /** The answer is a file, not JSON. */
  asBlob?: boolean;
}

export async function callApi<Answer extends object>(
  method: Method,
  path: string,
  body?: object,
  { timeoutMs = TIMEOUT_MS, key, asBlob }: CallOptions = {},
): Promise<Answer | Refusal> {
  try {
    const response = await fetch(`api/${path}`, {
      method,
      signal: AbortSignal.timeout(timeoutMs),
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(isThirdParty && { "Coil-Third-Party": "1" }),
        ...(key && { "Coil-Key": key }),
      },
      body: body && JSON.stringify(body),
    });
    const answer = await (response.ok && asBlob ? response.blob() : response.json());
    if (response.ok) return answer;
    latestDetails.set(answer.error, answer);
    if (exists(`refusal.${answer.error}`)) return answer.error;
    return response.status >= 500 ? "unreachable" : "bad_request";
  } catch {
    // No answer, or a proxy's error page in place of the server's JSON.
    return "unreachable";
  }
}

export function withQuery(path: string, parameters: Record<string, string>): string {
  return `${path}?${new URLSearchParams(parameters)}`;
}
