// API tokens: their list, and creating and revoking one.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../api/request";
import { formatDate, formatTime } from "../i18n/format";
import { CopyField } from "../ui/copy-field";
import { Check, Field, Form } from "../ui/form";
import { Sheet } from "../ui/sheet";
import { admin } from "./api";
import { ConfirmButton } from "./confirm";
import { List } from "./list";
import { Table } from "./table";
import { Card, useVersion } from "./widgets";

const SCOPES = ["stats", "rooms", "users", "moderation", "settings"] as const;
type Scope = (typeof SCOPES)[number];

interface Token {
  id: string;
  name: string;
  owner: string;
  scopes: Scope[];
  expires_at: number;
  expired: boolean;
  used_at: number | null;
}

/** The name is the one that the command line and the API use. */
function ScopeTag({ scope }: { scope: Scope }): JSX.Element {
  return (
    <span class="tag" translate={false} title={t(`admin.tokens.scope.${scope}`)}>
      {scope}
    </span>
  );
}

function TokenForm({ onCreated }: { onCreated(secret: string): void }): JSX.Element {
  const [scopes, setScopes] = useState<Scope[]>([]);
  const [days, setDays] = useState("90");
  const send = async ({ name }: Record<string, string>): Promise<Refusal | null> => {
    if (scopes.length === 0) return "no_scopes";
    const terms = { name, scopes, days: Number(days) };
    const answer = await admin<{ secret: string }>("POST", "tokens", terms);
    if (typeof answer === "string") return answer;
    onCreated(answer.secret);
    return null;
  };
  const toggle = (scope: Scope, on: boolean): void =>
    setScopes((chosen) => SCOPES.filter((one) => (one === scope ? on : chosen.includes(one))));
  return (
    <Form action={t("admin.tokens.create")} send={send}>
      <Field name="name" label={t("admin.tokens.name")} autocomplete="off" data-first />
      <fieldset class="scopes">
        <legend>{t("admin.tokens.scopes")}</legend>
        {SCOPES.map((scope) => (
          <div key={scope}>
            <Check
              label={t(`admin.tokens.scope.${scope}`)}
              checked={scopes.includes(scope)}
              onChange={(on) => toggle(scope, on)}
            />
            <ScopeTag scope={scope} />
          </div>
        ))}
      </fieldset>
      <Field
        label={t("admin.tokens.days")}
        type="number"
        min={1}
        max={365}
        value={days}
        onInput={(event) => setDays(event.currentTarget.value)}
      />
    </Form>
  );
}

function NewToken({ onCreated, onClose }: { onCreated(): void; onClose(): void }): JSX.Element {
  const [secret, setSecret] = useState<string | null>(null);
  const show = (created: string): void => {
    setSecret(created);
    onCreated();
  };
  return (
    <Sheet title={t("admin.tokens.create")} onClose={onClose}>
      {secret === null ? (
        <TokenForm onCreated={show} />
      ) : (
        <div class="stack given token">
          <CopyField
            label={t("admin.tokens.token")}
            value={secret}
            about={t("admin.tokens.secret")}
          />
        </div>
      )}
    </Sheet>
  );
}

function TokenCells({ token, onRevoked }: { token: Token; onRevoked(): void }): JSX.Element {
  const { id, name, owner, scopes, expires_at, expired, used_at } = token;
  return (
    <>
      <td>
        <bdi>{name}</bdi> {expired && <span class="tag pending">{t("admin.tokens.expired")}</span>}
      </td>
      <td class="words scopes">
        {scopes.map((scope) => (
          <ScopeTag key={scope} scope={scope} />
        ))}
      </td>
      <td>
        <bdi>{owner}</bdi>
      </td>
      <td>{formatDate(expires_at)}</td>
      <td>{used_at ? formatTime(used_at) : t("admin.tokens.never")}</td>
      <td>
        <ConfirmButton
          action={t("admin.tokens.revoke")}
          send={() => admin("DELETE", `tokens/${id}`)}
          result={["revoke_token", name]}
          onDone={onRevoked}
        >
          <h3>
            <bdi>{name}</bdi>
          </h3>
          <p>{t("admin.tokens.revoke_about")}</p>
        </ConfirmButton>
      </td>
    </>
  );
}

export function Tokens(): JSX.Element {
  const [version, changed] = useVersion();
  const [creating, setCreating] = useState(false);
  const heads = [
    t("admin.tokens.name"),
    t("admin.tokens.scopes"),
    t("admin.tokens.owner"),
    t("admin.tokens.expires"),
    t("admin.tokens.used"),
    "",
  ];
  const tools = (
    <button type="button" onClick={() => setCreating(true)}>
      {t("admin.tokens.create")}
    </button>
  );
  return (
    <Card title={t("admin.tabs.tokens")} tools={tools}>
      <p class="note">{t("admin.tokens.about")}</p>
      <List<Token>
        path="tokens"
        keyOf={({ id }) => id}
        version={version}
        empty={t("admin.tokens.none")}
      >
        {(rows, classOf) => (
          <Table heads={heads}>
            {rows.map((token) => (
              <tr key={token.id} class={classOf(token)}>
                <TokenCells token={token} onRevoked={changed} />
              </tr>
            ))}
          </Table>
        )}
      </List>
      {creating && <NewToken onCreated={changed} onClose={() => setCreating(false)} />}
    </Card>
  );
}
