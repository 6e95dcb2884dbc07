// What a ghost can do to the player that it has selected.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../ask";
import { Form } from "../../ui/form";
import { Sheet } from "../../ui/sheet";
import { SnakeName } from "../../ui/snake-name";
import { admin, type MemberRow } from "../api";
import { type Acting, Reason } from "../parts";
import { SanctionButtons } from "../sanction";

interface Props {
  room: string;
  row: MemberRow;
  acting: Acting;
  following: boolean;
  onFollow(following: boolean): void;
}

export function Deeds({ room, row, acting, following, onFollow }: Props): JSX.Element {
  const { member, player, snake } = row;
  const [kicking, setKicking] = useState(false);
  const request = (action: string, more?: object): Promise<object | Refusal> =>
    admin("POST", `rooms/${room}/actions`, { member, action, ...more });
  const kick = async (typed: object): Promise<object | Refusal> => {
    const answer = await request("kick", typed);
    acting.changed();
    return answer;
  };
  return (
    <section class="stack selected" aria-label={t("admin.ghost.selected")}>
      <h3>
        <SnakeName badge={player} /> <small class="note">{player.address}</small>
      </h3>
      <div class="tools">
        <button type="button" aria-pressed={following} onClick={() => onFollow(!following)}>
          {t("admin.ghost.follow")}
        </button>
        {([snake?.frozen ? "unfreeze" : "freeze", "kill", "clear"] as const).map((deed, nth) => (
          <button
            key={nth}
            type="button"
            disabled={!snake}
            title={t(`admin.ghost.about.${deed}`)}
            onClick={() => acting.act(request(deed))}
          >
            {t(`admin.deeds.${deed}`)}
          </button>
        ))}
        <button type="button" onClick={() => setKicking(true)}>
          {t("admin.deeds.kick")}
        </button>
        <SanctionButtons player={player} />
      </div>
      {kicking && (
        <Sheet title={t("admin.deeds.kick")} onClose={() => setKicking(false)}>
          <Form grave action={t("admin.deeds.kick")} send={kick}>
            <Reason />
          </Form>
        </Sheet>
      )}
    </section>
  );
}
