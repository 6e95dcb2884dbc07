// The keys that work anywhere in a replay. They go by place, so they are the same on every layout.
import { type Player, SPEEDS, type View } from "./player";

const SKIP_SECONDS = 5;
const NEXT_VIEW: Record<View, View> = { follow: "free", free: "field", field: "follow" };

function changeSpeed(player: Player, by: number): void {
  player.change({ speed: SPEEDS[SPEEDS.indexOf(player.speed) + by] ?? player.speed });
}

const toggle = (player: Player): void => player.change({ playing: !player.playing });
const back = (player: Player): void => player.seek(player.seconds - SKIP_SECONDS);
const ahead = (player: Player): void => player.seek(player.seconds + SKIP_SECONDS);

const ACTIONS: Record<string, (player: Player) => void> = {
  Space: toggle,
  KeyK: toggle,
  ArrowLeft: back,
  KeyJ: back,
  ArrowRight: ahead,
  KeyL: ahead,
  KeyP: (player) => player.showKill(player.killToward(-1)),
  KeyN: (player) => player.showKill(player.killToward(1)),
  Comma: (player) => changeSpeed(player, -1),
  Period: (player) => changeSpeed(player, 1),
  KeyC: (player) => player.change({ view: NEXT_VIEW[player.view] }),
};

/** A control that has the focus keeps the keys that it has a use for. */
function isForTarget({ target, code }: KeyboardEvent): boolean {
  const element = target as Element;
  if (element.closest("dialog, select")) return true;
  return code === "Space"
    ? element.matches("button")
    : code.startsWith("Arrow") && element.matches(".replay-stage");
}

export function handleKey(player: Player, event: KeyboardEvent): void {
  const action = ACTIONS[event.code];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || isForTarget(event)) return;
  event.preventDefault();
  action(player);
}
