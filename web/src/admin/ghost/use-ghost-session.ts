// Runs a ghost's session for as long as a component is shown, through restarts of the server.
import { t } from "i18next";
import { useEffect, useRef, useState } from "preact/hooks";
import { isTransient } from "../../api/request";
import type { Seat } from "../../api/rooms";
import { Stored } from "../../browser/storage";
import type { LinkStatus } from "../../session/link";
import { reloadForUpdate } from "../../session/update-reload";
import { admin } from "../api";
import type { GhostSession, GhostSessionListener } from "./ghost-session";

const roomBeforeReload = new Stored("sessionStorage", "ghost-room");

/** The room that the ghost was in when the console reloaded itself for an update. Given once. */
export function takeRoomBeforeReload(): string | null {
  const room = roomBeforeReload.get();
  roomBeforeReload.set(null);
  return room;
}

interface GhostState {
  /** Null until it has begun, and after a failure. */
  ghostSession: GhostSession | null;
  link: LinkStatus;
  /** The text that says why there is no session. */
  failure: string | null;
}

export function useGhostSession(
  room: string,
  frame: { current: HTMLElement | null },
  listener: Pick<GhostSessionListener, "picked" | "cameraMoved">,
): GhostState {
  const [state, setState] = useState<GhostSession | string | null>(null);
  const [link, setLink] = useState<LinkStatus>("connected");
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => {
    const requestSeat = () => admin<Seat>("POST", `rooms/${room}/ghost`);
    const stop = (): void => void begun.then((one) => typeof one === "string" || one.stop());
    const begin = async (): Promise<GhostSession | string> => {
      // No other tab needs the renderer.
      const { GhostSession } = await import("./ghost-session");
      const seat = await requestSeat();
      if (typeof seat === "string") return t(`refusal.${seat}`);
      return GhostSession.start(frame.current as HTMLElement, seat, {
        picked: (key) => latest.current.picked(key),
        cameraMoved: () => latest.current.cameraMoved(),
        linkChanged: setLink,
        replaceSeat: async () => {
          const answer = await requestSeat();
          if (typeof answer !== "string") return answer;
          if (isTransient(answer)) return null;
          setState(t(`refusal.${answer}`));
          stop();
          return null;
        },
        ended: (ending, lastSeat) => {
          if (ending === "outdated" && reloadForUpdate(lastSeat)) roomBeforeReload.set(room);
          else setState(t(`ending.${ending}`));
        },
      });
    };
    const begun = begin().catch(() => t("failure.webgl"));
    begun.then(setState);
    return stop;
  }, [room, frame]);
  return typeof state === "string"
    ? { ghostSession: null, link, failure: state }
    : { ghostSession: state, link, failure: null };
}
