// The projector's screen: a picture, and beside it what the hall needs in this phase of the round.

import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { JoinCodeScreen } from "../account/join-code-form";
import type { RoomInfo, Round } from "../core/events";
import { Feed } from "../hud/feed";
import { Pause } from "../hud/round-panels";
import { modeText } from "../i18n/modes";
import type { Stage } from "../render/stage";
import { RoundPodium } from "../room/podium";
import type { Game } from "../session/game";
import { useRefresh, useRefreshEvery } from "../ui/refresh";
import { siteName } from "../ui/site";
import { Attendance } from "./attendance";
import { Invitation, useInviteLink } from "./invitation";
import { Picture } from "./picture";
import type { ProjectorSession } from "./projector-session";
import { Champions, Scoreboard, Standings } from "./scoreboard";
import { SiteBanner } from "./site-banner";

/** A longer one gets smaller type, to leave the QR code its room. */
const LONG_TITLE = 22;

interface RoomProps {
  session: ProjectorSession;
  stage: Stage | null;
  game: Game;
  room: RoomInfo;
  round: Round;
}

function Room({ session, stage, game, room, round }: RoomProps): JSX.Element {
  // The feed's lines expire with time alone.
  useRefreshEvery(1000);
  const { state } = game;
  const link = useInviteLink(session.key, room.code);
  const { phase, mode } = round;
  const title = room.name || siteName();
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <div class="projector-view" data-phase={phase} data-teams={round.teams > 0}>
      <div class="side">
        <SiteBanner named={room.name !== ""} withTagline={phase === "free_play"} />
        <h1 class={title.length > LONG_TITLE ? "long" : undefined} dir="auto" translate={false}>
          {title}
        </h1>
        {phase === "free_play" ? (
          <>
            <section class="mode-lines">
              <h2>{modeText(mode, "title")}</h2>
              <p>{modeText(mode, "about")}</p>
              <p>{modeText(mode, "howToWin")}</p>
            </section>
            <Invitation room={room} link={link} />
          </>
        ) : (
          <Scoreboard game={game} round={round} />
        )}
      </div>
      <Picture game={game} stage={stage}>
        {phase === "running" && <Feed feed={state.feed} />}
        {phase !== "free_play" && <Invitation room={room} link={link} small />}
        {phase === "free_play" && <Standings rows={state.series} final />}
        {phase === "podium" && (
          <div class="ceremony">
            {!round.nextIsDue && <Champions rows={state.series} />}
            <RoundPodium state={state} />
          </div>
        )}
        <div class="pause-sign" role="status">
          {round.paused && <Pause game={game} />}
        </div>
      </Picture>
      {phase === "free_play" && <Attendance members={state.party?.members ?? []} />}
      <div class="link-status" role="status">
        {state.link !== "connected" && (
          <p class="toast">
            {t(state.link === "restarting" ? "link.restarting" : "link.reconnecting")}
          </p>
        )}
      </div>
    </div>
  );
}

export function Projector({ session, stage }: Pick<RoomProps, "session" | "stage">): JSX.Element {
  const refresh = useRefresh();
  useLayoutEffect(() => {
    session.onChange = refresh;
  }, [session, refresh]);

  const { game, refusal } = session;
  if (refusal === "join_code_needed") return <JoinCodeScreen onAdmitted={() => session.join()} />;
  const { room, round } = game?.state ?? {};
  if (game && room && round) return <Room {...{ session, stage, game, room, round }} />;
  return (
    <div class="screen projector-waiting">
      <h1>{siteName()}</h1>
      <p role="status">{refusal ? t(`refusal.${refusal}`) : t("link.joining")}</p>
    </div>
  );
}
