// The skin editor. Its choices are radio buttons, so Tab and the arrow keys work as everywhere.
import "./editor.css";
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cssPaint, PAINTS, RING_HUES } from "../core/palette";
import {
  COSMETIC_PARTS,
  MAX_PATTERN_COLOURS,
  type Parts,
  randomSkin,
  type Skin,
  TRAILS,
} from "../core/skin";
import { CosmeticChoices } from "./cosmetic-choices";
import { Group } from "./group";
import { lockedParts, lockOf, type Requirement } from "./locks";
import { PRESETS } from "./presets";
import { SkinPreview } from "./preview";
import { Thumbnails } from "./thumbnails";

const HUES_PER_SWATCH = 10;
/** In the order of their names in the locale. */
const SWATCHES = Array.from(PAINTS.keys()).filter(
  (colour) => colour >= RING_HUES || colour % HUES_PER_SWATCH === 0,
);
/** The part being painted is this, or a place in the pattern. */
const HEAD = -1;

interface Props {
  skin: Skin;
  onChange(skin: Skin): void;
}

interface ChoiceProps {
  group: string;
  label: string;
  checked: boolean;
  /** Shown in place of the label. */
  colour?: number;
  onChoose(): void;
}

function Choice({ group, label, checked, colour, onChoose }: ChoiceProps): JSX.Element {
  const paint = colour === undefined ? undefined : { background: cssPaint(colour) };
  return (
    <label title={paint && label}>
      <input type="radio" name={group} aria-label={label} checked={checked} onChange={onChoose} />
      <span style={paint}>{paint ? null : label}</span>
    </label>
  );
}

function nearestSwatch(colour: number): number {
  if (colour >= RING_HUES) return colour;
  return (Math.round(colour / HUES_PER_SWATCH) * HUES_PER_SWATCH) % RING_HUES;
}

function stripes({ body }: Skin): string {
  const colours = Array.from({ length: MAX_PATTERN_COLOURS }, (_, i) => body[i % body.length]);
  const edge = (nth: number): string => `${(100 * nth) / colours.length}%`;
  const stops = colours.map((colour, i) => `${cssPaint(colour)} ${edge(i)} ${edge(i + 1)}`);
  return `linear-gradient(115deg, ${stops.join()})`;
}

function Colours({ skin, onChange }: Props): JSX.Element {
  const { head, body } = skin;
  const [chosenPart, choosePart] = useState(HEAD);
  const part = Math.min(chosenPart, body.length - 1);
  const colour = part === HEAD ? head : body[part];
  const full = body.length === MAX_PATTERN_COLOURS;
  const fixed = part === HEAD || body.length === 1;

  const paint = (swatch: number): void => {
    if (part === HEAD) onChange({ ...skin, head: swatch });
    else onChange({ ...skin, body: body.map((old, i) => (i === part ? swatch : old)) });
  };
  const add = (): void => {
    if (full) return;
    choosePart(body.length);
    onChange({ ...skin, body: [...body, colour] });
  };
  const remove = (): void => {
    if (!fixed) onChange({ ...skin, body: body.filter((_, i) => i !== part) });
  };

  // The buttons are never `disabled`, which would drop the keyboard's focus as a limit is reached.
  return (
    <>
      <Group name="parts" legend={t("skin.parts")}>
        {[head, ...body].map((worn, i) => (
          <Choice
            key={i}
            group="skin-part"
            label={i === 0 ? t("skin.head") : t("skin.stripe", { number: i })}
            colour={worn}
            checked={part === i + HEAD}
            onChoose={() => choosePart(i + HEAD)}
          />
        ))}
        <button type="button" aria-label={t("skin.remove")} aria-disabled={fixed} onClick={remove}>
          −
        </button>
        <button type="button" aria-label={t("skin.add")} aria-disabled={full} onClick={add}>
          +
        </button>
      </Group>
      <Group name="swatches" legend={t("skin.colour")}>
        {SWATCHES.map((swatch, i) => (
          <Choice
            key={swatch}
            group="skin-swatch"
            label={t(`skin.swatches.${i}` as "title")}
            colour={swatch}
            checked={swatch === nearestSwatch(colour)}
            onChoose={() => paint(swatch)}
          />
        ))}
      </Group>
    </>
  );
}

export function SkinEditor(props: Props & { requirement: Requirement }): JSX.Element {
  const { skin, onChange, requirement } = props;
  const [thumbnails] = useState(() => new Thumbnails());
  const [picked, setPicked] = useState<Parts>({});
  const [burstPicks, setBurstPicks] = useState(0);
  const shown = { ...skin, ...lockedParts(skin, picked, requirement) };

  return (
    <div class="skin-editor">
      <SkinPreview skin={shown} thumbnails={thumbnails} burstPicks={burstPicks} />
      <Group name="presets" legend={t("skin.presets")}>
        {(Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) => (
          <button
            key={name}
            type="button"
            title={t(`skin.preset.${name}`)}
            aria-label={t(`skin.preset.${name}`)}
            style={{ background: stripes(PRESETS[name]) }}
            onClick={() => onChange({ ...skin, ...PRESETS[name] })}
          />
        ))}
        <button type="button" onClick={() => onChange({ ...skin, ...randomSkin() })}>
          {t("skin.shuffle")}
        </button>
      </Group>
      <Colours skin={skin} onChange={onChange} />
      <Group name="trails" legend={t("skin.trail")}>
        {TRAILS.map((trail) => (
          <Choice
            key={trail}
            group="skin-trail"
            label={t(`trail.${trail}`)}
            checked={trail === skin.trail}
            onChoose={() => onChange({ ...skin, trail })}
          />
        ))}
      </Group>
      {COSMETIC_PARTS.map((part) => (
        <CosmeticChoices
          key={part}
          part={part}
          worn={skin}
          shown={shown}
          thumbnails={thumbnails}
          requirement={requirement}
          onPick={(choice) => {
            setPicked({ ...picked, [part]: choice });
            if (part === "burst") setBurstPicks(burstPicks + 1);
            if (lockOf(skin, part, choice, requirement) === null)
              onChange({ ...skin, [part]: choice });
          }}
        />
      ))}
    </div>
  );
}
