// Watches a game, and reports what each of the player's lives and rounds has come to.
import type { CoreEvent, Death } from "../core/events";
import { Header, ownSnake, type Scene, Snake } from "../core/scene";
import type { GameState } from "./game-state";
import type { Figures } from "./progress-outbox";

/** Kills this close together count as a combo. */
const COMBO_SECONDS = 5;

const NEW_LIFE = {
  size: 0,
  kills: 0,
  seconds: 0,
  boostSeconds: 0,
  crownSeconds: 0,
  boosting: false,
  combo: 0,
};

export class LifeTracker {
  /** Null without a snake. */
  private life:
    | (typeof NEW_LIFE & { key: number; counts: Figures["totals"]; killTimes: number[] })
    | null = null;
  private lastKiller: string | undefined;
  /** The round that has been seen running has yet to be reported. */
  private roundIsOpen = false;
  private endedRound = false;

  constructor(private readonly report: (figures: Figures) => void) {}

  /** Once a frame. */
  observe(scene: Scene, seconds: number): void {
    const { life } = this;
    const snake = ownSnake(scene);
    if (!life || snake < 0 || scene.header[Header.inKillCam]) return;
    life.size = Math.max(life.size, scene.header[Header.mass]);
    life.seconds += seconds;
    life.boosting = scene.snakes[snake + Snake.boost] > 0.3;
    if (life.boosting) life.boostSeconds += seconds;
    if (scene.header[Header.leaderKey] === life.key) life.crownSeconds += seconds;
  }

  /** `state` is as it was before the event. */
  handleEvent(event: CoreEvent, state: GameState): void {
    // A round may have given out new snakes while the link was lost.
    if (event.type === "own" && event.key !== this.life?.key) this.endLife(state);
    const { life } = this;
    // The server repeats it after a lost link.
    if (event.type === "own")
      this.life ??= { ...NEW_LIFE, key: event.key, counts: {}, killTimes: [] };
    if (event.type === "round" && event.phase === "running") this.roundIsOpen = true;
    // The player's own last score comes later in the same frame.
    if (event.type === "round" && event.phase !== "running" && this.roundIsOpen) {
      this.roundIsOpen = false;
      this.endedRound = event.phase === "podium";
    }
    if (!life) return;
    const count = (name: string): void => {
      life.counts[name] = (life.counts[name] ?? 0) + 1;
    };
    if (event.type === "power") count(`power_${event.power}`);
    if (event.type === "kill" && event.own) {
      life.kills++;
      life.killTimes = [
        ...life.killTimes.filter((at) => life.seconds - at < COMBO_SECONDS),
        life.seconds,
      ];
      life.combo = Math.max(life.combo, life.killTimes.length);
      if (life.boosting) count("boost_kills");
      if (event.victim.name === this.lastKiller) count("revenges");
    }
    if (event.type === "death") this.endLife(state, event);
    // A new round takes the snake with no death, and a daily challenge just stops.
    const isCleared = event.type === "disappear" && event.died && event.key === life.key;
    if (isCleared || event.type === "run" || event.type === "watch") this.endLife(state);
  }

  /** Call it after the events of a frame. */
  settle({ scores, ownScore, seating, party }: GameState): void {
    if (!this.endedRound) return;
    this.endedRound = false;
    if (!scores || !ownScore?.round.place) return;
    const { mode, top } = scores;
    const {
      won = false,
      round: { points },
    } = ownScore;
    const withFriends = party !== null && top.some(({ id, bot }) => !bot && id !== seating?.member);
    this.report({
      totals: {
        rounds: 1,
        [`wins_${mode}`]: Number(won),
        friend_rounds: Number(withFriends),
      },
      bests: { [`points_${mode}`]: points },
    });
  }

  endLife({ round }: GameState, death?: Death): void {
    const { life } = this;
    this.life = null;
    if (!life || (!death && life.size === 0)) return;
    if (death) this.lastKiller = death.killer?.name;
    const mode = round?.mode ?? "free";
    const size = Math.max(life.size, death?.mass ?? 0);
    const { kills, seconds } = death ?? { kills: life.kills, seconds: Math.floor(life.seconds) };
    const crown = Math.floor(life.crownSeconds);
    this.report({
      totals: {
        ...life.counts,
        lives: 1,
        [`lives_${mode}`]: 1,
        size,
        kills,
        seconds,
        boost_seconds: Math.round(life.boostSeconds),
      },
      bests: { size, kills, seconds, combo: life.combo, crown_seconds: crown },
      recent: [{ at: Math.floor(Date.now() / 1000), mode, size, kills, seconds }],
    });
  }
}
