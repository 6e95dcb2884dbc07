// The latest kills, arrivals and departures.
import { t } from "i18next";
import type { JSX } from "preact";
import type { FeedItem } from "../core/events";
import { label } from "../i18n/format";
import type { GameState } from "../session/game-state";
import { TextWithNames } from "../ui/text-with-names";

const SHOWN_MS = 7000;

function Line({ item }: { item: FeedItem }): JSX.Element {
  if (item.type === "kill") {
    const { killer, victim, own } = item;
    return (
      <p class={own ? "sentence scored" : "sentence"}>
        <TextWithNames
          text={label(own ? "feed.own_kill" : "feed.kill")}
          names={{ killer, victim }}
        />
      </p>
    );
  }
  const { first, joined, others } = item;
  const key = joined ? "feed.joined" : "feed.left";
  return (
    <p class="sentence">
      <TextWithNames
        text={others ? t(`${key}_many`, { count: others }) : label(key)}
        names={{ first }}
      />
    </p>
  );
}

export function Feed({ feed }: Pick<GameState, "feed">): JSX.Element {
  const fresh = feed.filter(({ atMs }) => performance.now() - atMs < SHOWN_MS);
  return (
    // Read aloud, it would never stop.
    <div class="feed" role="log" aria-live="off" aria-label={label("feed.title")}>
      {fresh.map((item) => (
        <Line key={item.id} item={item} />
      ))}
    </div>
  );
}
