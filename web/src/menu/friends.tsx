// The ways into a particular room: a code, one's own rooms, a new one, or the public list.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../api/request";
import { type DescribedRoom, listRooms } from "../api/rooms";
import { typedCode } from "../session/invitation";
import type { JoinOptions, Session } from "../session/session";
import { Refused, useAnswer } from "../ui/answer";
import { useStableRows } from "../ui/stable-rows";
import { AddressForm } from "./address-form";
import { NewRoom } from "./new-room";
import { OwnRooms } from "./own-rooms";
import { PastResults } from "./past-results";
import { RoomLabel } from "./room-label";
import "./friends.css";

function PublicRooms({ onJoin }: { onJoin(options: JoinOptions): void }): JSX.Element | null {
  const answer = useAnswer(listRooms);
  const live = answer === null || typeof answer === "string" ? [] : answer.rooms;
  const { rows, isGone, ref } = useStableRows(live, ({ room }) => room);
  if (answer === null) return null;
  if (typeof answer === "string") return <Refused refusal={answer} />;
  if (rows.length === 0) return <p class="note">{t("friends.no_rooms")}</p>;
  return (
    <ul ref={ref} class="list rooms">
      {rows.map((listed) => {
        const { room, people, seats } = listed;
        return (
          <li key={room} class={isGone(listed) ? "gone" : undefined}>
            <RoomLabel room={listed} />
            <span class="join-buttons">
              <button type="button" onClick={() => onJoin({ room, watch: true })}>
                {t("action.watch")}
              </button>
              <button type="button" disabled={people >= seats} onClick={() => onJoin({ room })}>
                {t("action.join")}
              </button>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Friends({
  session,
  onChosen,
}: {
  session: Session;
  onChosen(): void;
}): JSX.Element {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const join = (options: JoinOptions): void => {
    onChosen();
    session.join(options);
  };
  const joinByCode = async (typed: string): Promise<void> => {
    const refused = await session.accept(typedCode(typed));
    if (refused) setRefusal(refused);
    else join({});
  };
  const reopen = (room: DescribedRoom): void => {
    onChosen();
    session.host(room);
  };
  const { own_rooms, events, result_days } = session.login.server;
  return (
    <div class="columns friends">
      <div class="stack loose">
        <section class="stack">
          <h3>{t("friends.by_code")}</h3>
          <AddressForm
            label={t("friends.code")}
            placeholder={t("friends.code")}
            action={t("action.join")}
            onSubmit={joinByCode}
          >
            <Refused refusal={refusal} />
          </AddressForm>
        </section>
        <OwnRooms keys={session.ownerKeys} loggedIn={!!session.login.account} onChosen={reopen} />
      </div>
      {(own_rooms || events) && <NewRoom session={session} onCreated={onChosen} />}
      <div class="stack loose">
        <section class="stack">
          <h3>{t("friends.public")}</h3>
          <PublicRooms onJoin={join} />
        </section>
        <PastResults keptDays={result_days} />
      </div>
    </div>
  );
}
