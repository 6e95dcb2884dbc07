// What the screens show of a game, and how each of the core's events changes it.
import type { SanctionDetails } from "../api/request";
import type {
  CoreEvent,
  Death,
  FeedItem,
  Figures,
  Outline,
  Party,
  Power,
  RoomInfo,
  Round,
  ScoreRow,
  Scores,
  Seating,
  Standings,
  TeamMark,
} from "../core/events";
import type { LinkStatus } from "./link";

export interface GameState {
  /** "joining" until the server has answered. */
  mode: "joining" | "playing" | "dead" | "watching";
  link: LinkStatus;
  /** Whether this page saw the death happen, and so has a kill cam. False after a reload. */
  recorded: boolean;
  inKillCam: boolean;
  seating: Seating | null;
  death: Death | null;
  /** Why an admin is about to end the game. */
  dismissal: SanctionDetails | null;
  standings: Standings | null;
  /** These two are null in a public room. */
  party: Party | null;
  room: RoomInfo | null;
  round: Round | null;
  scores: Scores | null;
  /** The best of a series of several rounds, with their series points. */
  series: ScoreRow[];
  ownScore: { round: Figures; series: Figures; won?: boolean } | null;
  teamMarks: TeamMark[];
  /** Only a projector gets it, five times a second. */
  overview: Outline[];
  /** From 1; 0 when unknown. */
  rank: number;
  kills: number;
  ratio: number;
  /** When a spectator who asked to play was last told that no seat is free. */
  refusedAtMs: number;
  /** The player's commands, once a daily challenge has ended. */
  run: number[] | null;
  /** Oldest first. */
  feed: (FeedItem & { id: number; atMs: number })[];
}

export const FEED_LINES = 4;

export const NEW_GAME: GameState = {
  mode: "joining",
  link: "connected",
  recorded: false,
  inKillCam: false,
  seating: null,
  death: null,
  dismissal: null,
  standings: null,
  party: null,
  room: null,
  round: null,
  scores: null,
  series: [],
  ownScore: null,
  teamMarks: [],
  overview: [],
  rank: 0,
  kills: 0,
  ratio: 0,
  refusedAtMs: -Infinity,
  run: null,
  feed: [],
};

export const WATCHING: Partial<GameState> = { mode: "watching", death: null, rank: 0, kills: 0 };

function withFeedItem({ feed }: GameState, item: FeedItem, atMs: number): GameState["feed"] {
  const id = (feed[feed.length - 1]?.id ?? 0) + 1;
  return [...feed, { ...item, id, atMs }].slice(-FEED_LINES);
}

/** Null for an event that only the picture needs. */
export function changeFor(
  state: GameState,
  event: CoreEvent,
  nowMs: number,
): Partial<GameState> | null {
  switch (event.type) {
    case "seating":
      // A snake or a death, if the seat has one, follows in the same frame.
      return { seating: event, mode: state.mode === "joining" ? "watching" : state.mode };
    case "own":
      return { mode: "playing", recorded: true, death: null };
    case "watch":
      return WATCHING;
    case "death":
      return { mode: "dead", death: event, rank: 0, kills: 0 };
    case "kill_cam":
      return { inKillCam: event.playing };
    case "standings":
      return { standings: event };
    case "rank":
      return { rank: event.rank, kills: event.kills, ratio: event.ratio };
    case "dismissal":
      return { dismissal: event };
    case "no_seat":
      return { refusedAtMs: nowMs };
    case "party":
      return { party: event };
    case "room":
      return { room: event };
    case "round":
      return { round: event };
    case "scores":
      return { scores: event };
    case "series":
      return { series: event.top };
    case "own_score":
      return { ownScore: event };
    case "team_map":
      return { teamMarks: event.marks };
    case "overview":
      return { overview: event.snakes };
    case "run":
      return { run: event.commands };
    case "kill":
    case "join_leave":
      return { feed: withFeedItem(state, event, nowMs) };
    default:
      return null;
  }
}

/** Whether a player who has no snake gets none before the running round ends. */
export function isOutOfRound({ round, scores, seating }: GameState): boolean {
  if (round?.phase !== "running" || !scores) return false;
  return scores.remaining > 0 || scores.top.some(({ id, out }) => out && id === seating?.member);
}

function startsRound(before: Round | null, after: Round): boolean {
  return before !== null && before.phase !== "running" && after.phase === "running";
}

export type SoundCue = "death" | "kill" | "spawn" | "round" | "podium" | Power;

/** The sound of an event. What the server only repeats, as after a lost link, has none. */
export function cueFor({ mode, round }: GameState, event: CoreEvent): SoundCue | null {
  if (event.type === "own" && mode !== "playing") return "spawn";
  if (event.type === "death" && mode === "playing") return "death";
  if (event.type === "kill" && event.own && mode === "playing") return "kill";
  if (event.type === "power" && mode === "playing") return event.power;
  if (event.type !== "round") return null;
  if (startsRound(round, event)) return "round";
  return round?.phase === "running" && event.phase === "podium" ? "podium" : null;
}

/** Null until a private room's first round starts. */
export function resultsKeyOf({ room, round }: GameState): string | null {
  return room && round?.seriesRound ? room.resultsKey : null;
}

/** An acting host is only the member who has been there longest. */
export function isChosenHost({ seating }: GameState): boolean {
  return seating?.role === "owner" || seating?.role === "co_host";
}
