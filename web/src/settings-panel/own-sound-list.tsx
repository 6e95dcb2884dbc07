// The part of the settings in which a player replaces sounds with their own MP3s.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../sound/clip";
import { type Problem, SLOTS, type Slot } from "../sound/own-sounds";
import type { Sounds } from "../sound/sounds";

interface Props {
  sounds: Sounds;
  silent: boolean;
}

function OwnSound({ sounds, silent, slot }: Props & { slot: Slot }): JSX.Element {
  const { own } = sounds;
  const picker = useRef<HTMLInputElement>(null);
  const chooseButton = useRef<HTMLButtonElement>(null);
  const [fileName, setFileName] = useState(own.clip(slot)?.name);
  const [problem, setProblem] = useState<Problem | null>(null);
  useEffect(() => {
    own.loaded.then(() => setFileName(own.clip(slot)?.name));
  }, [own, slot]);

  const report = (outcome: Problem | null): void => {
    setProblem(outcome);
    setFileName(own.clip(slot)?.name);
  };
  const choose = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
    if (file) own.choose(slot, file).then(report);
  };
  const remove = (): void => {
    chooseButton.current?.focus();
    own.remove(slot).then(() => report(null));
  };

  return (
    <fieldset class="own-sound" aria-label={t(`sound.slots.${slot}`)}>
      <p>
        {t(`sound.slots.${slot}`)}
        <bdi class="note">{fileName ?? t("sound.built_in")}</bdi>
      </p>
      <button type="button" disabled={silent} onClick={() => sounds.play(slot)}>
        {t("sound.try")}
      </button>
      <button type="button" ref={chooseButton} onClick={() => picker.current?.click()}>
        {t("sound.choose")}
      </button>
      {fileName !== undefined && (
        <button type="button" onClick={remove}>
          {t("sound.remove")}
        </button>
      )}
      <input
        type="file"
        accept=".mp3,audio/mpeg"
        hidden
        ref={picker}
        onChange={(event) => choose(event.currentTarget)}
      />
      {problem && (
        <strong class="note refusal" role="alert">
          {t(`sound.problems.${problem}`, LIMITS)}
        </strong>
      )}
    </fieldset>
  );
}

export function OwnSoundList(props: Props): JSX.Element {
  return (
    <fieldset>
      <legend>{t("sound.own")}</legend>
      <p class="note">{t("sound.limits", LIMITS)}</p>
      {SLOTS.map((slot) => (
        <OwnSound key={slot} slot={slot} {...props} />
      ))}
    </fieldset>
  );
}
