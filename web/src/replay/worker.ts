// Plays a replay away from the page. A file of another release is played by the module inside it,
// which is a stranger's code: here it has no imports, and the page can stop it.
import { MAX_MODULE_BYTES, MAX_REPLAY_BYTES } from "@wasm/constants";
import { type Answer, FAULTS, type Question, type Shot } from "./messages";
import { type Json, PlaybackModule } from "./playback-module";
import { readDescription, readEvents } from "./read-events";
import { sceneReader } from "./read-scene";

let draw = (_shot: Shot): Answer => ({ fault: "damaged" });

function faultIn({ fault }: Json): Answer {
  return { fault: FAULTS.find((known) => known === fault) ?? "damaged" };
}

/** Null if its end is missing, or it is no gzip, or it is too large. */
async function unpack(gzipped: Blob): Promise<ArrayBuffer | null> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_MODULE_BYTES) output.error(new RangeError("The module is too large."));
      else output.enqueue(chunk);
    },
  });
  const stream = gzipped.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
  return new Response(stream).arrayBuffer().catch(() => null);
}

async function open(file: Blob, ownModule: WebAssembly.Module): Promise<Answer> {
  if (file.size > MAX_REPLAY_BYTES) return { fault: "too_large" };
  const bytes = new Uint8Array(await file.arrayBuffer());
  let module = await PlaybackModule.create(ownModule);
  let opened = module.open(bytes);
  if (typeof opened.moduleBytes !== "number") return faultIn(opened);
  // Also when it is not needed, so that a broken copy is noticed while a whole one may still be had.
  const storedModule = await unpack(file.slice(file.size - opened.moduleBytes));
  if (!storedModule) return { fault: "cut" };
  if (opened.fault === "other_playback") {
    module = await PlaybackModule.create(await WebAssembly.compile(storedModule));
    opened = module.open(bytes);
  }
  if (opened.fault) return faultIn(opened);

  const readScene = sceneReader(module.layouts());
  draw = (shot) => {
    const frame = module.draw(shot);
    return frame.fault
      ? faultIn(frame)
      : { frame: { scene: readScene(frame, module.memory), ...readEvents(frame) } };
  };
  return { description: readDescription(opened) };
}

addEventListener("message", async ({ data }: MessageEvent<Question>) => {
  try {
    const answer = "draw" in data ? draw(data.draw) : await open(data.open, data.module);
    const transfer =
      "frame" in answer ? Object.values(answer.frame.scene).map((array) => array.buffer) : [];
    postMessage(answer, { transfer });
  } catch {
    postMessage({ fault: "damaged" } satisfies Answer);
  }
});
