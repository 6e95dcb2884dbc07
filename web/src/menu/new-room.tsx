// The form that creates a private room.
import {
  BOT_LEVELS,
  MAX_PRIVATE_BOTS,
  MAX_PRIVATE_SEATS,
  MIN_PRIVATE_SEATS,
} from "@wasm/constants";
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../api/request";
import type { RoomPlan } from "../api/rooms";
import { formatNumber } from "../i18n/format";
import type { Session } from "../session/session";
import { Refused } from "../ui/answer";
import { Choice } from "../ui/choice";
import { Slider } from "../ui/slider";

const RANGES = {
  seats: { min: MIN_PRIVATE_SEATS, max: MAX_PRIVATE_SEATS },
  bots: { min: 0, max: MAX_PRIVATE_BOTS },
};
/** The default comes first. */
const LEVELS = ["mixed", ...BOT_LEVELS.filter((level) => level !== "mixed")] as const;

export function NewRoom({
  session,
  onCreated,
}: {
  session: Session;
  onCreated(): void;
}): JSX.Element {
  const [plan, setPlan] = useState<RoomPlan>({ seats: 8, bots: 6, level: "mixed" });
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const refused = await session.create(plan);
    setBusy(false);
    setRefusal(refused);
    if (!refused) onCreated();
  };
  return (
    <form class="stack" onSubmit={submit}>
      <h3>{t("friends.new_room")}</h3>
      {(["seats", "bots"] as const).map((key) => (
        <Slider
          key={key}
          label={t(`friends.${key}`)}
          range={RANGES[key]}
          value={plan[key]}
          shown={formatNumber(plan[key])}
          onChange={(value) => setPlan({ ...plan, [key]: value })}
        />
      ))}
      <Choice
        legend={t("friends.level")}
        options={LEVELS}
        value={plan.level}
        disabled={plan.bots === 0}
        label={(level) => t(`friends.levels.${level}`)}
        onChange={(level) => setPlan({ ...plan, level })}
      />
      <button type="submit" class="primary" aria-disabled={busy}>
        {t("friends.create")}
      </button>
      <Refused refusal={refusal} />
    </form>
  );
}
