// A moment of a replay in an address: &t=SECONDS, and &follow=PLAYER or &follow=field.
import type { Player } from "./player";

export function addressAt(
  address: string,
  { seconds, view, subject, description }: Player,
): string {
  const url = new URL(address);
  url.searchParams.set("t", `${Math.floor(10 * seconds) / 10}`);
  url.searchParams.set("follow", view === "field" ? view : `${subject}`);
  if (view !== "field" && subject === description.subject) url.searchParams.delete("follow");
  return url.href;
}

/** Ignores what it cannot read. */
export function goToMoment(player: Player, address: string): void {
  const query = new URL(address).searchParams;
  const follow = query.get("follow") ?? "";
  player.seek(Number.parseFloat(query.get("t") ?? "") || 0);
  if (follow === "field") player.change({ view: follow });
  if (/^-?\d{1,10}$/.test(follow)) player.change({ subject: Number(follow) | 0 });
}
