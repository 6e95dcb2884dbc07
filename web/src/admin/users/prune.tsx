// Deleting inactive accounts, after seeing exactly which.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../api/request";
import { formatDate } from "../../i18n/format";
import { Field, Form } from "../../ui/form";
import { Sheet } from "../../ui/sheet";
import { admin } from "../api";

interface Preview {
  id: string;
  users: { name: string; seen_at: number }[];
  more: boolean;
}

function Listed({ preview: { id, users, more } }: { preview: Preview }): JSX.Element {
  const [pruned, setPruned] = useState<number | null>(null);
  const prune = async (): Promise<Refusal | null> => {
    const answer = await admin<{ pruned: number }>("POST", `prunings/${id}`);
    if (typeof answer === "string") return answer;
    setPruned(answer.pruned);
    return null;
  };
  if (pruned !== null) return <p role="status">{t("admin.prune.done", { count: pruned })}</p>;
  if (users.length === 0) return <p role="status">{t("admin.prune.none")}</p>;
  return (
    <Form danger action={t("admin.prune.delete", { count: users.length })} send={prune}>
      <ul class="list">
        {users.map(({ name, seen_at }) => (
          <li key={name}>
            <bdi class="grow">{name}</bdi>
            <small class="note">{formatDate(seen_at)}</small>
          </li>
        ))}
      </ul>
      {more && <p class="note">{t("admin.prune.more")}</p>}
    </Form>
  );
}

export function Prune({ onClose }: { onClose(): void }): JSX.Element {
  const [days, setDays] = useState("365");
  const [games, setGames] = useState("0");
  const [latest, setLatest] = useState<{ days: string; games: string; preview: Preview } | null>(
    null,
  );
  const look = async (): Promise<Refusal | null> => {
    setLatest(null);
    const terms = { inactive_days: Number(days), most_games: games ? Number(games) : undefined };
    const answer = await admin<Preview>("POST", "prunings", terms);
    if (typeof answer === "string") return answer;
    setLatest({ days, games, preview: answer });
    return null;
  };
  // A preview is offered only under the fields that it was made for.
  const preview = latest?.days === days && latest.games === games ? latest.preview : null;
  return (
    <Sheet title={t("admin.prune.title")} onClose={onClose}>
      <Form action={t("admin.prune.preview")} send={look}>
        <p class="note">{t("admin.prune.about")}</p>
        <Field
          name="days"
          label={t("admin.prune.days")}
          type="number"
          min={1}
          max={36_500}
          value={days}
          onInput={(event) => setDays(event.currentTarget.value)}
        />
        <Field
          name="games"
          label={t("admin.prune.games")}
          type="number"
          min={0}
          max={1e9}
          value={games}
          onInput={(event) => setGames(event.currentTarget.value)}
          required={false}
        />
      </Form>
      {preview && <Listed key={preview.id} preview={preview} />}
    </Sheet>
  );
}
