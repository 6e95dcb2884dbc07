// The choices for one part of a skin that progress unlocks, as tiles.
import "./cosmetic-choices.css";
import { t } from "i18next";
import type { JSX } from "preact";
import { type CosmeticPart, choiceIndex, SKIN_PARTS, type Skin } from "../core/skin";
import { Group } from "./group";
import { lockOf, type Requirement } from "./locks";
import type { Thumbnails } from "./thumbnails";

interface Props {
  part: CosmeticPart;
  worn: Skin;
  /** With the locked parts that are being tried on. */
  shown: Skin;
  thumbnails: Thumbnails;
  requirement: Requirement;
  onPick(choice: string): void;
}

function Lock({ id, text }: { id: string; text: string }): JSX.Element {
  return (
    <small id={id}>
      <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={t("skin.locked")}>
        <path d="M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4" />
      </svg>{" "}
      {text}
    </small>
  );
}

export function CosmeticChoices(props: Props): JSX.Element {
  const { part, worn, shown, thumbnails, requirement, onPick } = props;
  return (
    <Group name="cosmetics" legend={t(`skin.${part}`)}>
      {SKIN_PARTS[part].map((choice, place) => {
        const name = t(`cosmetics.${part}.${choice}` as "title");
        const lock = lockOf(worn, part, choice, requirement);
        const lockId = `skin-lock-${part}-${choice}`;
        const checked = place === choiceIndex(shown, part);
        return (
          <label
            key={choice}
            data-worn={place === choiceIndex(worn, part)}
            data-locked={lock !== null}
          >
            <input
              type="radio"
              name={`skin-${part}`}
              aria-label={name}
              aria-describedby={lock === null ? undefined : lockId}
              checked={checked}
              onChange={() => onPick(choice)}
              // A click on the chosen burst plays it again.
              onClick={() => checked && part === "burst" && onPick(choice)}
            />
            <span>
              {part !== "burst" && <canvas ref={thumbnails.ref(part, choice)} />}
              {name}
              {lock !== null && <Lock id={lockId} text={lock} />}
            </span>
          </label>
        );
      })}
    </Group>
  );
}
