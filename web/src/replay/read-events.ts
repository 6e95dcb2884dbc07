// Turns a module's JSON into the page's own types. The module may be older, newer or hostile, so
// nothing of its making is passed on: each value is copied as a number or a text within bounds.
import { MAX_NAME_BYTES, MODES, ROUND_PHASES, TEAMS } from "@wasm/constants";
import type { Badge, CoreEvent } from "../core/events";
import { PAINTS } from "../core/palette";
import { parseSkin } from "../core/skin";
import type { Boards, Description, Frame } from "./messages";
import type { Json } from "./playback-module";

const MAX_ROWS = 20_000;
const MAX_SECONDS = 7 * 24 * 3600;
const LAST_UNIX_SECOND = 2 ** 36;

function whole(value: unknown, low = 0, high = 2 ** 31 - 1): number {
  return Math.min(Math.max(Math.trunc(Number(value)) || 0, low), high);
}

function signed(value: unknown): number {
  return whole(value, -(2 ** 31));
}

function text(value: unknown, maxLength: number = MAX_NAME_BYTES): string {
  return String(value ?? "").slice(0, maxLength);
}

function list<Row, Item = Json>(value: unknown, read: (item: Item) => Row, max = MAX_ROWS): Row[] {
  return (value as Item[]).slice(0, max).map((item) => read(item));
}

function badge({ name, colour, bot, account, team }: Json): Badge {
  return {
    name: text(name),
    colour: whole(colour, 0, PAINTS.length - 1),
    bot: bot === true,
    account: account === true,
    team: whole(team, 0, TEAMS.length),
  };
}

export function readDescription({ title, recordedAt, subject, ms, kills }: Json): Description {
  const seconds = (milliseconds: unknown): number =>
    whole(milliseconds, 0, 1000 * MAX_SECONDS) / 1000;
  return {
    title: text(title, 2 * MAX_NAME_BYTES),
    recordedAt: whole(recordedAt, 0, LAST_UNIX_SECOND),
    subject: signed(subject),
    seconds: seconds(ms),
    kills: list(kills, (kill) => ({
      seconds: seconds(kill.ms),
      killer: signed(kill.killer),
      victim: signed(kill.victim),
      killerName: text(kill.killerName),
      victimName: text(kill.victimName),
    })),
  };
}

function readSnakeEvent(event: Json): CoreEvent[] {
  const key = whole(event.key);
  if (event.type === "cut") return [{ type: "cut" }];
  if (event.type === "disappear") return [{ type: "disappear", key, died: event.died === true }];
  if (event.type !== "appear") return [];
  const profile = badge(event);
  const { colour } = profile;
  const skin = parseSkin(event.skin) ?? { head: colour, body: [colour], trail: "none" };
  return [{ ...profile, type: "appear", key, skin }];
}

function readBoards(event: Json): Boards {
  const withKey = (row: Json) => ({ ...badge(row), key: signed(row.key) });
  switch (event.type) {
    case "subjects":
      return {
        subjects: list(event.subjects, (row) => ({
          ...withKey(row),
          subject: signed(row.subject),
        })),
      };
    case "standings":
      return { leaders: list(event.top, (row) => ({ ...withKey(row), mass: whole(row.mass) })) };
    case "round": {
      const mode = (MODES.find(({ key }) => key === event.mode) ?? MODES[0]).key;
      return {
        round: { mode, phase: ROUND_PHASES.find((phase) => phase === event.phase) ?? "free_play" },
      };
    }
    case "scores": {
      const top = list(event.top, (row) => ({
        ...badge(row),
        id: whole(row.id),
        place: whole(row.place),
        points: whole(row.points),
        kills: whole(row.kills),
        size: whole(row.size),
        left: row.left === true,
        out: row.out === true,
      }));
      return { scores: { top, teamPoints: list(event.teamPoints, whole, TEAMS.length) } };
    }
    case "overview":
      return {
        overview: list(event.snakes, (row) => ({
          ...withKey(row),
          radius: whole(row.radius),
          points: list(row.points, signed, 128),
        })),
      };
    default:
      return {};
  }
}

export function readEvents(frame: Json): Pick<Frame, "events" | "boards"> {
  const events = list(frame.events, (event) => event);
  return {
    events: events.flatMap(readSnakeEvent),
    boards: Object.assign({}, ...events.map(readBoards)),
  };
}
