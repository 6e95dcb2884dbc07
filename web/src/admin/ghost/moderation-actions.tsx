// What a ghost can do to the player that it has selected.
import { t } from "i18next";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Refusal } from "../../api/request";
import { displayName } from "../../i18n/format";
import { Refused } from "../../ui/answer";
import { useSingleAction } from "../../ui/single-action";
import { SnakeName } from "../../ui/snake-name";
import { admin, type MemberRow } from "../api";
import { ConfirmButton } from "../confirm";
import { ShowResult } from "../result";
import { SanctionButtons } from "../sanction";
import { Reason } from "../widgets";

interface Props {
  room: string;
  row: MemberRow;
  /** The player has left. A mute or a ban still reaches them. */
  gone: boolean;
  following: boolean;
  onFollow(following: boolean): void;
  onChange(): void;
}

type Action = "freeze" | "unfreeze" | "kill" | "clear" | "kick";

export function ModerationActions({
  room,
  row,
  gone,
  following,
  onFollow,
  onChange,
}: Props): JSX.Element {
  const { member, player } = row;
  const snake = gone ? null : row.snake;
  const { run } = useSingleAction();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const showResult = useContext(ShowResult);
  const request = async (action: Action, more?: object): Promise<Refusal | null> => {
    const answer = await admin("POST", `rooms/${room}/actions`, { member, action, ...more });
    onChange();
    if (typeof answer === "string") return answer;
    showResult(action, displayName(player));
    return null;
  };
  return (
    <section class="stack selected" aria-label={t("admin.ghost.selected")}>
      <h3>
        <SnakeName badge={player} />{" "}
        <small class="note">{gone ? t("admin.ghost.left") : player.address}</small>
      </h3>
      <div class="tools">
        <button type="button" aria-pressed={following} onClick={() => onFollow(!following)}>
          {t("admin.ghost.follow")}
        </button>
        {([snake?.frozen ? "unfreeze" : "freeze", "kill", "clear"] as const).map((action, nth) => (
          <button
            key={nth}
            type="button"
            disabled={!snake}
            title={t(`admin.ghost.about.${action}`)}
            onClick={() => run(() => request(action).then(setRefusal))}
          >
            {t(`admin.actions.${action}`)}
          </button>
        ))}
        <ConfirmButton action={t("admin.actions.kick")} send={(typed) => request("kick", typed)}>
          <h3>
            <SnakeName badge={player} />
          </h3>
          <Reason />
        </ConfirmButton>
        <SanctionButtons player={player} onDone={onChange} />
      </div>
      <Refused refusal={refusal} />
    </section>
  );
}
