// Sends an announcement to one room, or to everyone.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { admin } from "./api";
import { useActing } from "./parts";

export function Announce({ room }: { room?: string }): JSX.Element {
  const { act, refused } = useActing();
  const [text, setText] = useState("");
  const label = t(room ? "admin.rooms.to_room" : "admin.rooms.to_all");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const request = admin("POST", "announcements", { text, room });
    act(request);
    if (typeof (await request) !== "string") setText("");
  };
  return (
    <form onSubmit={submit}>
      <div class="row">
        <input
          aria-label={label}
          placeholder={label}
          value={text}
          required
          maxLength={200}
          dir="auto"
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">{t("admin.rooms.announce")}</button>
      </div>
      {refused}
    </form>
  );
}
