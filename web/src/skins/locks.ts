// Which choices the player may only try on.
import { COSMETIC_PARTS, choiceIndex, type Parts, SKIN_PARTS, type SkinPart } from "../core/skin";

/** Null if the choice is usable. Otherwise what unlocks it, as a short translated text. */
export type Requirement = (part: SkinPart, choice: string) => string | null;

/** As `requirement`, but what the skin already wears is usable. */
export function lockOf(
  worn: Parts,
  part: SkinPart,
  choice: string,
  requirement: Requirement,
): string | null {
  return SKIN_PARTS[part][choiceIndex(worn, part)] === choice ? null : requirement(part, choice);
}

/** Those of the picked parts that are locked. */
export function lockedParts(worn: Parts, picked: Parts, requirement: Requirement): Parts {
  const locked = COSMETIC_PARTS.filter((part) => {
    const choice = picked[part];
    return choice && lockOf(worn, part, choice, requirement) !== null;
  });
  return Object.fromEntries(locked.map((part) => [part, picked[part]]));
}
