// The latest kills, arrivals and departures.
import { t } from "i18next";
import type { JSX } from "preact";
import type { News } from "../../core/events";
import type { GameState } from "../../session/game-state";
import { label } from "../../text";
import { Sentence } from "../sentence";

const SHOWN_MS = 7000;

function Line({ news }: { news: News }): JSX.Element {
  if (news.type === "kill") {
    const { killer, victim, own } = news;
    return (
      <p class={own ? "sentence scored" : "sentence"}>
        <Sentence text={t(own ? "feed.own_kill" : "feed.kill")} names={{ killer, victim }} />
      </p>
    );
  }
  const { first, joined, others } = news;
  const key = joined ? "feed.joined" : "feed.left";
  return (
    <p class="sentence">
      <Sentence text={others ? t(`${key}_many`, { count: others }) : t(key)} names={{ first }} />
    </p>
  );
}

export function Feed({ feed }: Pick<GameState, "feed">): JSX.Element {
  const fresh = feed.filter(({ atMs }) => performance.now() - atMs < SHOWN_MS);
  return (
    // Read aloud, it would never stop.
    <div class="feed" role="log" aria-live="off" aria-label={label("feed.title")}>
      {fresh.map((news) => (
        <Line key={news.id} news={news} />
      ))}
    </div>
  );
}
