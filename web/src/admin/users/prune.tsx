// Deleting inactive accounts, after seeing exactly which.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../ask";
import { shownDate } from "../../text";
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
    <Form grave action={t("admin.prune.delete", { count: users.length })} send={prune}>
      <ul class="list">
        {users.map(({ name, seen_at }) => (
          <li key={name}>
            <bdi class="grow">{name}</bdi>
            <small class="note">{shownDate(seen_at)}</small>
          </li>
        ))}
      </ul>
      {more && <p class="note">{t("admin.prune.more")}</p>}
    </Form>
  );
}

export function Prune({ onClose }: { onClose(): void }): JSX.Element {
  const [preview, setPreview] = useState<Preview | null>(null);
  const look = async ({ days, games }: Record<string, string>): Promise<Refusal | null> => {
    const terms = { inactive_days: Number(days), most_games: games ? Number(games) : undefined };
    const answer = await admin<Preview>("POST", "prunings", terms);
    setPreview(typeof answer === "string" ? null : answer);
    return typeof answer === "string" ? answer : null;
  };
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
          defaultValue="365"
        />
        <Field
          name="games"
          label={t("admin.prune.games")}
          type="number"
          min={0}
          max={1e9}
          defaultValue="0"
          required={false}
        />
      </Form>
      {preview && <Listed key={preview.id} preview={preview} />}
    </Sheet>
  );
}
