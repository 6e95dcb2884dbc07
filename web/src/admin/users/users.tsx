// The list of accounts.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shownDate, shownNumber } from "../../text";
import { Choice } from "../../ui/choice";
import { Card, List, useActing } from "../parts";
import { Table } from "../table";
import { Prune } from "./prune";
import { NewUser, type User, UserSheet } from "./user";

const FILTERS = ["all", "admins", "suspended"] as const;

function UserRow({ user, onOpen }: { user: User; onOpen(): void }): JSX.Element {
  return (
    <tr>
      <td>
        <button type="button" class="link" onClick={onOpen}>
          <bdi>{user.name}</bdi>
        </button>{" "}
        {user.admin && <span class="tag admin">{t("admin.users.admin")}</span>}
        {user.suspension && <span class="tag pending">{t("admin.users.suspended")}</span>}
      </td>
      <td>{shownNumber(user.record.games)}</td>
      <td>{shownNumber(user.record.best_size)}</td>
      <td>{shownDate(user.created_at)}</td>
      <td>{shownDate(user.seen_at)}</td>
    </tr>
  );
}

export function Users(): JSX.Element {
  const { version, changed } = useActing();
  const [search, setSearch] = useState("");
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
        <input
          type="search"
          aria-label={t("admin.users.search")}
          placeholder={t("admin.users.search")}
          onInput={(event) => setSearch(event.currentTarget.value)}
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
        query={{ search, filter }}
        version={version}
        empty={t("admin.users.none")}
      >
        {(rows) => (
          <Table heads={heads}>
            {rows.map((user) => (
              <UserRow key={user.id} user={user} onOpen={() => setSheet(user)} />
            ))}
          </Table>
        )}
      </List>
      {sheet === "new" && <NewUser onClose={close} />}
      {sheet === "prune" && <Prune onClose={close} />}
      {sheet && typeof sheet === "object" && <UserSheet first={sheet} onClose={close} />}
    </Card>
  );
}
