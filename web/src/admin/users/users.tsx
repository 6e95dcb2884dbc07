// The list of accounts.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDate, formatNumber } from "../../i18n/format";
import { Choice } from "../../ui/choice";
import { useDrafts } from "../drafts";
import { List } from "../list";
import { Table } from "../table";
import { Card, Search, useVersion } from "../widgets";
import { Prune } from "./prune";
import { NewUser, type User, UserSheet } from "./user";

const FILTERS = ["all", "admins", "suspended"] as const;

function UserCells({ user, onOpen }: { user: User; onOpen(): void }): JSX.Element {
  return (
    <>
      <td>
        <button type="button" class="link" onClick={onOpen}>
          <bdi>{user.name}</bdi>
        </button>{" "}
        {user.admin && <span class="tag admin">{t("admin.users.admin")}</span>}
        {user.suspension && <span class="tag pending">{t("admin.users.suspended")}</span>}
      </td>
      <td>{formatNumber(user.record.games)}</td>
      <td>{formatNumber(user.record.best_size)}</td>
      <td>{formatDate(user.created_at)}</td>
      <td>{formatDate(user.seen_at)}</td>
    </>
  );
}

export function Users({ ownId }: { ownId: string }): JSX.Element {
  const [version, changed] = useVersion();
  const drafts = useDrafts("users");
  const search = drafts.get("search") ?? "";
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  const [sheet, setSheet] = useState<User | "new" | "prune" | null>(null);
  const close = (): void => {
    setSheet(null);
    changed();
  };
  const heads = [
    t("account.name"),
    t("records.games"),
    t("records.best_size"),
    t("admin.users.created"),
    t("admin.users.seen"),
  ];
  const tools = (
    <div class="tools">
      <button type="button" onClick={() => setSheet("new")}>
        {t("admin.users.create")}
      </button>
      <button type="button" onClick={() => setSheet("prune")}>
        {t("admin.prune.title")}
      </button>
    </div>
  );
  return (
    <Card title={t("admin.tabs.users")} tools={tools}>
      <div class="columns">
        <Search
          label={t("admin.users.search")}
          value={search}
          onInput={(text) => drafts.set("search", text)}
        />
        <Choice<typeof filter>
          legend={t("admin.users.filter")}
          bare
          options={FILTERS}
          value={filter}
          label={(option) => t(`admin.users.filters.${option}`)}
          onChange={setFilter}
        />
      </div>
      <List<User>
        path="users"
        keyOf={({ id }) => id}
        query={{ search, filter }}
        version={version}
        empty={t("admin.users.none")}
      >
        {(rows, classOf) => (
          <Table heads={heads}>
            {rows.map((user) => (
              <tr key={user.id} class={classOf(user)}>
                <UserCells user={user} onOpen={() => setSheet(user)} />
              </tr>
            ))}
          </Table>
        )}
      </List>
      {sheet === "new" && <NewUser onClose={close} />}
      {sheet === "prune" && <Prune onClose={close} />}
      {sheet && typeof sheet === "object" && (
        <UserSheet first={sheet} own={sheet.id === ownId} onClose={close} />
      )}
    </Card>
  );
}
