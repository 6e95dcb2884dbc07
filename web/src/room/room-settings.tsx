// For co-hosts and the owner: who gets in, what is played, and closing the room.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { changeCode, changeRoom, closeRoom } from "../api/hosting";
import type { Refusal } from "../api/request";
import {
  findRoomOfSeat,
  type GamePlan,
  type RoomAccess,
  type Seat,
  type UsualRules,
} from "../api/rooms";
import type { RoomInfo } from "../core/events";
import { Refused } from "../ui/answer";
import { Check, Form } from "../ui/form";
import { ResultsLink } from "../ui/results-link";
import { Sheet } from "../ui/sheet";
import { PlanFields } from "./plan-fields";
import { withoutFixed } from "./rule-scales";

interface SheetProps {
  seat: Seat;
  onClose(): void;
}

interface PlanProps extends SheetProps {
  usualRules: UsualRules;
}

interface AccessProps {
  seat: Seat;
  name: keyof RoomAccess;
  value: boolean;
}

/** It shows the host's choice at once, until the room confirms it or the server refuses. */
function AccessSwitch({ seat, name, value }: AccessProps): JSX.Element {
  const [shown, setShown] = useState(value);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  useEffect(() => setShown(value), [value]);
  const change = async (wanted: boolean): Promise<void> => {
    setShown(wanted);
    const answer = await changeRoom(seat, { [name]: wanted });
    setRefusal(typeof answer === "string" ? answer : null);
    setShown(typeof answer === "string" ? value : answer[name]);
  };
  return (
    <div>
      <Check label={t(`access.${name}`)} checked={shown} onChange={change} />
      <Refused refusal={refusal} />
    </div>
  );
}

async function closeIfAgreed(
  request: Promise<object | Refusal>,
  onClose: () => void,
): Promise<Refusal | null> {
  const answer = await request;
  if (typeof answer === "string") return answer;
  onClose();
  return null;
}

function PlanForm({ seat, usualRules, was, onClose }: PlanProps & { was: GamePlan }): JSX.Element {
  // Only what was changed is sent, so that another host's changes stay.
  const [changes, setChanges] = useState<Partial<GamePlan>>({});
  return (
    <Form action={t("host.save")} send={() => closeIfAgreed(changeRoom(seat, changes), onClose)}>
      <PlanFields
        plan={{ ...was, rules: withoutFixed(was.rules), ...changes }}
        usualRules={usualRules}
        isNew={false}
        onChange={(more) => setChanges((earlier) => ({ ...earlier, ...more }))}
      />
    </Form>
  );
}

function PlanSheet(props: PlanProps): JSX.Element {
  const { seat, onClose } = props;
  const [plan, setPlan] = useState<GamePlan | Refusal | null>(null);
  useEffect(() => {
    findRoomOfSeat(seat).then(setPlan);
  }, [seat]);
  return (
    <Sheet title={t("host.change_game")} onClose={onClose}>
      {plan === null && <p class="note empty loading">{t("boot.waiting")}</p>}
      {typeof plan === "string" ? (
        <Refused refusal={plan} />
      ) : (
        plan && <PlanForm {...props} was={plan} />
      )}
    </Sheet>
  );
}

function CodeSheet({ seat, onClose }: SheetProps): JSX.Element {
  return (
    <Sheet title={t("access.new_code")} onClose={onClose}>
      <Form action={t("access.new_code")} send={() => closeIfAgreed(changeCode(seat), onClose)}>
        <p class="note">{t("access.new_code_about")}</p>
      </Form>
    </Sheet>
  );
}

function CloseSheet({
  seat,
  resultsKey,
  onClose,
}: SheetProps & Pick<Props, "resultsKey">): JSX.Element {
  return (
    <Sheet title={t("host.close_room")} onClose={onClose}>
      <Form action={t("host.close_room")} danger send={() => closeRoom(seat)}>
        <p class="note">{t("host.close_about")}</p>
        {resultsKey && <ResultsLink resultsKey={resultsKey} />}
      </Form>
    </Sheet>
  );
}

interface Props {
  seat: Seat;
  room: RoomInfo;
  isOwner: boolean;
  resultsKey: string | null;
  usualRules: UsualRules;
}

export function RoomSettings({ seat, room, isOwner, resultsKey, usualRules }: Props): JSX.Element {
  const [sheet, setSheet] = useState<"plan" | "code" | "close" | null>(null);
  const close = (): void => setSheet(null);
  return (
    <section class="stack room-settings">
      <h3>{t("menu.settings")}</h3>
      <div class="switches">
        <AccessSwitch seat={seat} name="locked" value={room.locked} />
        <AccessSwitch seat={seat} name="approval" value={room.approval} />
        <AccessSwitch seat={seat} name="hide_code" value={room.hideCode} />
        <AccessSwitch seat={seat} name="allow_bots" value={room.allowBots} />
      </div>
      <div class="row even">
        <button type="button" onClick={() => setSheet("plan")}>
          {t("host.change_game")}
        </button>
        <button type="button" onClick={() => setSheet("code")}>
          {t("access.new_code")}
        </button>
        {isOwner && (
          <button type="button" class="danger" onClick={() => setSheet("close")}>
            {t("host.close_room")}
          </button>
        )}
      </div>
      {sheet === "code" && <CodeSheet seat={seat} onClose={close} />}
      {sheet === "plan" && <PlanSheet seat={seat} usualRules={usualRules} onClose={close} />}
      {sheet === "close" && <CloseSheet seat={seat} resultsKey={resultsKey} onClose={close} />}
    </section>
  );
}
