// A translated sentence with snakes' names in it.
import type { JSX } from "preact";
import type { Badge } from "../core/events";
import { SnakeName } from "./snake-name";

/** `text` marks each name's place as <key>. Names never pass through the translator. */
export function TextWithNames({
  text,
  names,
}: {
  text: string;
  names: Record<string, Badge>;
}): JSX.Element {
  const pieces = text.split(/<(\w+)>/);
  return (
    <>
      {pieces.map((piece, at) => (at % 2 ? <SnakeName key={piece} badge={names[piece]} /> : piece))}
    </>
  );
}
