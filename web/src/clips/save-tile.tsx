// The game-over card's "Save that", which then becomes the way to the clip.

import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replayUrl } from "../api/replays";
import type { Refusal } from "../api/request";
import { isThirdParty } from "../browser/frame";
import type { Death } from "../core/events";
import type { Game } from "../session/game";
import { Refused } from "../ui/answer";
import { Icon } from "../ui/icons";
import { useSingleAction } from "../ui/single-action";

/** The card goes while the kill cam plays again, and must not then offer to save twice. */
const savedKeys = new WeakMap<Death, string>();

interface Props {
  game: Game;
  death: Death;
  onSaved(): void;
}

export function SaveTile({ game, death, onSaved }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { busy, run } = useSingleAction();
  const key = savedKeys.get(death);
  const save = async (): Promise<void> => {
    const saver = await import("./save-clip").catch(() => null);
    const outcome = (await saver?.saveClip(game, death)) ?? "unreachable";
    setRefusal(typeof outcome === "string" ? outcome : null);
    if (typeof outcome === "string") return;
    savedKeys.set(death, outcome.replay);
    onSaved();
  };
  // A solo game's clip is in the browser, and a new tab cannot see what a third party has stored.
  const target = isThirdParty && game.alone ? "_self" : "_blank";
  const click = ({ detail }: MouseEvent): void => {
    if (!key) run(save);
    else if (detail < 2) open(replayUrl(key), target, "noopener");
  };
  return (
    <>
      <button type="button" aria-disabled={busy} aria-live="polite" onClick={click}>
        <Icon name={key ? "play" : "clip"} />
        {t(key ? "replay.watch_clip" : "replay.save")}
      </button>
      <Refused refusal={refusal} />
    </>
  );
}
