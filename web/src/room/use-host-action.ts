// A host's request to the server, made once however often its button is pressed.
import { ROLES } from "@wasm/constants";
import { useState } from "preact/hooks";
import type { Refusal } from "../api/request";
import type { Role } from "../core/events";
import { useSingleAction } from "../ui/single-action";

export function isAtLeast(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

interface HostAction {
  /** Of the latest request. */
  refusal: Refusal | null;
  /** `then` is called if the server agrees. */
  ask(request: () => Promise<object | Refusal>, then?: () => void): Promise<void>;
}

export function useHostAction(): HostAction {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { run } = useSingleAction();
  return {
    refusal,
    ask: (request, then) =>
      run(async () => {
        const answer = await request();
        setRefusal(typeof answer === "string" ? answer : null);
        if (typeof answer !== "string") then?.();
      }),
  };
}
