// The page's end of the worker that plays a replay.
import replayWasmUrl from "@wasm/replay.wasm?url";
import type { Answer, Description, Fault, Frame, Question, Shot } from "./messages";

/** Far longer than any seek takes, even in a full room on a phone. */
const TIMEOUT_MS = 20_000;

/** Ask it one thing at a time. After a fault it is of no more use. */
export class WorkerLink {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly notLoaded = new Promise<never>((_, reject) =>
    this.worker.addEventListener("error", reject),
  );

  /** Rejects if this release's own code cannot be fetched. */
  async open(file: Blob): Promise<Description | Fault> {
    const module = await WebAssembly.compileStreaming(fetch(replayWasmUrl));
    const answer = await Promise.race([this.ask({ open: file, module }), this.notLoaded]);
    return "description" in answer ? answer.description : this.fail(answer);
  }

  async draw(shot: Shot): Promise<Frame | Fault> {
    const answer = await this.ask({ draw: shot });
    return "frame" in answer ? answer.frame : this.fail(answer);
  }

  close(): void {
    this.worker.terminate();
  }

  private fail(answer: Answer): Fault {
    this.close();
    return "fault" in answer ? answer.fault : "damaged";
  }

  private ask(question: Question): Promise<Answer> {
    let timer = 0;
    return new Promise<Answer>((resolve) => {
      timer = window.setTimeout(resolve, TIMEOUT_MS, { fault: "damaged" });
      this.worker.onmessage = ({ data }) => resolve(data);
      this.worker.postMessage(question);
    }).finally(() => clearTimeout(timer));
  }
}
