// The skin editor, on the player's own skin.
import type { JSX } from "preact";
import type { SkinChoice } from "../session/skin-choice";
import { SkinEditor } from "../skins/editor";
import { Refused } from "../ui/answer";

export function SkinPanel({ choice }: { choice: SkinChoice }): JSX.Element {
  return (
    <>
      <Refused refusal={choice.refusal} />
      <SkinEditor
        skin={choice.skin}
        onChange={(skin) => choice.choose(skin)}
        requirement={() => null}
      />
    </>
  );
}
