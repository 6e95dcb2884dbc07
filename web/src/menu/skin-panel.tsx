// The skin editor, on the player's own skin.
import type { JSX } from "preact";
import { requirementOf } from "../progress/unlocks";
import { useProgress } from "../progress/use-progress";
import { readProgress } from "../session/progress-figures";
import type { Session } from "../session/session";
import { SkinEditor } from "../skins/editor";
import { Refused } from "../ui/answer";

export function SkinPanel({ session }: { session: Session }): JSX.Element {
  const { skinChoice } = session;
  const progress = useProgress(session.progress)?.progress ?? readProgress({});
  return (
    <>
      <Refused refusal={skinChoice.refusal} />
      <SkinEditor
        skin={skinChoice.skin}
        requirement={(part, choice) => requirementOf(progress, part, choice)}
        onChange={(skin) => skinChoice.choose(skin)}
      />
    </>
  );
}
