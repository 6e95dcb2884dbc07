// Sends an announcement to one room, or to everyone.
import { MAX_CHAT_CODE_POINTS } from "@wasm/constants";
import { t } from "i18next";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Refusal } from "../api/request";
import { Refused } from "../ui/answer";
import { useSingleAction } from "../ui/single-action";
import { admin } from "./api";
import { useDrafts } from "./drafts";
import { ShowResult } from "./result";

export function Announce({ room = "" }: { room?: string }): JSX.Element {
  const { busy, run } = useSingleAction();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const showResult = useContext(ShowResult);
  const drafts = useDrafts("announcement");
  const text = drafts.get(room) ?? "";
  const label = t(room ? "admin.rooms.to_room" : "admin.rooms.to_all");
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!text.trim()) return;
    run(async () => {
      setRefusal(null);
      const answer = await admin("POST", "announcements", { text, room });
      if (typeof answer === "string") return setRefusal(answer);
      drafts.sent(room, text);
      showResult("announce", text);
    });
  };
  return (
    <form onSubmit={submit}>
      <div class="row">
        <input
          aria-label={label}
          placeholder={label}
          value={text}
          required
          maxLength={MAX_CHAT_CODE_POINTS}
          dir="auto"
          onInput={(event) => drafts.set(room, event.currentTarget.value)}
        />
        <button type="submit" aria-disabled={busy}>
          {t("admin.rooms.announce")}
        </button>
      </div>
      <Refused refusal={refusal} />
    </form>
  );
}
