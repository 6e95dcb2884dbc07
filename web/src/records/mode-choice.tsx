// The choice of the mode whose records are shown.
import { MODES } from "@wasm/constants";
import { t } from "i18next";
import type { JSX } from "preact";
import { fetchOfferedModes } from "../api/records";
import { modeText } from "../i18n/modes";
import { useLastAnswer } from "../ui/answer";
import { Choice } from "../ui/choice";

const ASK_AGAIN_MS = 60_000;

/** Records from before there were modes are of this one, so it is always among the choices. */
export const DEFAULT_MODE: string = MODES[0].key;

/** The modes of the server's public rooms, which are the only ones that make records. */
export function useOfferedModes(): string[] {
  return useLastAnswer(fetchOfferedModes, ASK_AGAIN_MS).answer?.modes ?? [];
}

interface Props {
  modes: string[];
  value: string;
  onChange(mode: string): void;
}

/** Nothing, if there is no mode but the default. */
export function ModeChoice({ modes, value, onChange }: Props): JSX.Element | null {
  const wanted = [DEFAULT_MODE, value, ...modes];
  const options = MODES.map(({ key }) => key).filter((key) => wanted.includes(key));
  if (options.length === 1) return null;
  return (
    // A profile opens over a leaderboard, and without a form their radios would be one group.
    <form>
      <Choice<string>
        legend={t("menu.mode")}
        bare
        options={options}
        value={value}
        label={(mode) => modeText(mode, "title")}
        onChange={onChange}
      />
    </form>
  );
}
