// The form that creates a private room or an event.
import { MAX_PRIVATE_SEATS, MIN_PRIVATE_SEATS } from "@wasm/constants";
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../api/request";
import type { RoomPlan } from "../api/rooms";
import { formatNumber } from "../i18n/format";
import { PlanFields, withMode } from "../room/plan-fields";
import type { Session } from "../session/session";
import { Check, Form } from "../ui/form";
import { Slider } from "../ui/slider";

const USUAL_SIZE = { event: false, seats: 8, bots: 6 };

/** Bots would take the podium from an event's people. */
function usualSize(events: { seats: number } | null): typeof USUAL_SIZE {
  return events ? { event: true, seats: events.seats, bots: 0 } : USUAL_SIZE;
}

function firstPlan({ login: { server }, modeChoice }: Session): RoomPlan {
  return {
    ...withMode(modeChoice.mode),
    name: "",
    power_ups: server.power_ups,
    rules: {},
    level: "mixed",
    ...usualSize(server.own_rooms ? null : server.events),
    locked: false,
    approval: false,
    hide_code: false,
    allow_bots: false,
  };
}

interface Props {
  session: Session;
  onCreated(): void;
}

export function NewRoom({ session, onCreated }: Props): JSX.Element {
  const { events, own_rooms, room_rules } = session.login.server;
  const [plan, setPlan] = useState(() => firstPlan(session));
  const change = (changes: Partial<RoomPlan>): void => setPlan((was) => ({ ...was, ...changes }));
  const create = async (): Promise<Refusal | null> => {
    const refusal = await session.create(plan);
    if (!refusal) onCreated();
    return refusal;
  };
  const maxSeats = plan.event && events ? events.seats : MAX_PRIVATE_SEATS;
  return (
    <section class="stack new-room">
      <h3>{t("friends.new_room")}</h3>
      <Form action={t("friends.create")} send={create}>
        <PlanFields
          plan={plan}
          usualRules={room_rules}
          isNew
          onChange={change}
          more={(["approval", "hide_code", "allow_bots"] as const).map((key) => (
            <Check
              key={key}
              label={t(`access.${key}`)}
              checked={plan[key]}
              onChange={(on) => change({ [key]: on })}
            />
          ))}
        >
          {events && (
            <Check
              label={t("plan.event", { seats: events.seats, count: events.days })}
              checked={plan.event}
              disabled={!own_rooms}
              onChange={(event) => change(usualSize(event ? events : null))}
            />
          )}
          <Slider
            label={t("friends.seats")}
            range={{ min: MIN_PRIVATE_SEATS, max: maxSeats }}
            value={plan.seats}
            shown={formatNumber(plan.seats)}
            onChange={(seats) => change({ seats })}
          />
        </PlanFields>
      </Form>
    </section>
  );
}
