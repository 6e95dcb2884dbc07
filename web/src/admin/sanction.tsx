// Muting or banning a player, by who they are or by their address.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { withQuery } from "../api/request";
import { displayName } from "../i18n/format";
import { useLastAnswer } from "../ui/answer";
import { Choice } from "../ui/choice";
import { SnakeName } from "../ui/snake-name";
import { admin, type Target } from "./api";
import { ConfirmButton } from "./confirm";
import { type Length, minutesOf, SanctionTerms } from "./widgets";

const KINDS = ["mute", "ban"] as const;
const SCOPES = ["person", "address"] as const;

type Scope = (typeof SCOPES)[number];

/** How many of those who are here now it would hit. */
function AffectedPlayers({ scope, player }: { scope: Scope; player: Target }): JSX.Element {
  const path = withQuery("reach", { [scope]: player[scope] });
  const { answer, refusal } = useLastAnswer(
    useCallback(() => admin<{ players: number }>("GET", path), [path]),
  );
  const waiting = refusal ? t(`refusal.${refusal}`) : t("boot.waiting");
  return (
    <p class={answer && answer.players > 1 ? "refusal" : "note"} aria-live="polite">
      {answer ? t("admin.bans.reach", { count: answer.players }) : waiting}
    </p>
  );
}

interface Props {
  player: Target;
  onDone?(): void;
}

function SanctionButton(props: Props & { kind: (typeof KINDS)[number] }): JSX.Element {
  const { kind, player, onDone } = props;
  const [scope, setScope] = useState<Scope>("person");
  const [chosen, setChosen] = useState<Length>("day");
  const byAddress = scope === "address";
  const length = byAddress && chosen === "ever" ? "month" : chosen;
  const terms = { kind, name: player.name, minutes: minutesOf(length), [scope]: player[scope] };
  return (
    <ConfirmButton
      action={t(`admin.actions.${kind}`)}
      send={({ reason }) => admin("POST", "sanctions", { ...terms, reason })}
      result={byAddress ? [`${kind}_address`, player.address] : [kind, displayName(player)]}
      onDone={onDone}
    >
      <h3>
        <SnakeName badge={player} />
      </h3>
      <Choice<Scope>
        legend={t("admin.bans.scope")}
        options={player.address ? SCOPES : ["person"]}
        value={scope}
        label={(option) =>
          option === "address"
            ? t("admin.bans.this_address", { address: player.address })
            : t(player.account ? "admin.bans.this_account" : "admin.bans.this_browser")
        }
        onChange={setScope}
      />
      <SanctionTerms length={length} mustEnd={byAddress} onLength={setChosen} />
      <AffectedPlayers scope={scope} player={player} />
    </ConfirmButton>
  );
}

export function SanctionButtons(props: Props): JSX.Element {
  return (
    <>
      {KINDS.map((kind) => (
        <SanctionButton key={kind} kind={kind} {...props} />
      ))}
    </>
  );
}
