// Muting or banning a player, by who they are or by their address.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { type Refusal, withQuery } from "../ask";
import { Answered } from "../ui/answer";
import { Choice } from "../ui/choice";
import { Form } from "../ui/form";
import { Sheet } from "../ui/sheet";
import { SnakeName } from "../ui/snake-name";
import { admin, type Target } from "./api";
import { type Length, minutesOf, Terms } from "./parts";

const KINDS = ["mute", "ban"] as const;
const SCOPES = ["person", "address"] as const;

interface Props {
  kind: (typeof KINDS)[number];
  player: Target;
  onClose(): void;
}

function SanctionSheet({ kind, player, onClose }: Props): JSX.Element {
  const [scope, setScope] = useState<(typeof SCOPES)[number]>("person");
  const [chosen, setChosen] = useState<Length>("day");
  const byAddress = scope === "address";
  const length = byAddress && chosen === "ever" ? "month" : chosen;
  const whom = { [scope]: player[scope] };
  const reach = withQuery("reach", whom);
  const send = async ({ reason }: Record<string, string>): Promise<Refusal | null> => {
    const terms = { kind, name: player.name, reason, minutes: minutesOf(length) };
    const answer = await admin("POST", "sanctions", { ...terms, ...whom });
    if (typeof answer === "string") return answer;
    onClose();
    return null;
  };
  const form = (players: number): JSX.Element => (
    <Form grave action={t(`admin.deeds.${kind}`)} send={send}>
      <Terms length={length} mustEnd={byAddress} onLength={setChosen} />
      <p class={players > 1 ? "refusal" : "note"} aria-live="polite">
        {t("admin.bans.reach", { count: players })}
      </p>
    </Form>
  );
  return (
    <Sheet title={t(`admin.deeds.${kind}`)} onClose={onClose}>
      <h3>
        <SnakeName badge={player} />
      </h3>
      <Choice<typeof scope>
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
      <Answered ask={useCallback(() => admin<{ players: number }>("GET", reach), [reach])}>
        {({ players }) => form(players)}
      </Answered>
    </Sheet>
  );
}

export function SanctionButtons({ player }: { player: Target }): JSX.Element {
  const [kind, setKind] = useState<Props["kind"] | null>(null);
  return (
    <>
      {KINDS.map((option) => (
        <button key={option} type="button" onClick={() => setKind(option)}>
          {t(`admin.deeds.${option}`)}
        </button>
      ))}
      {kind && <SanctionSheet kind={kind} player={player} onClose={() => setKind(null)} />}
    </>
  );
}
