// Whether the page is offline, and if so whether the server is back.

const RETRY_MS = 3000;
/** How long the first screen waits for the server. */
const TIMEOUT_MS = 4000;

export class Connectivity {
  /** "back" until the player takes the offer, so that nothing changes under their hands. */
  state: "online" | "offline" | "back" = "online";

  /** `call` is true if the server answered. */
  constructor(
    private readonly call: () => Promise<boolean>,
    private readonly changed: () => void,
  ) {}

  async start(): Promise<void> {
    const answered = this.call();
    const late = new Promise<false>((resolve) => setTimeout(resolve, TIMEOUT_MS, false));
    if (await Promise.race([answered, late])) return;
    this.state = "offline";
    this.keepTrying(answered);
  }

  goOnline(): void {
    this.state = "online";
    this.changed();
  }

  private async keepTrying(first: Promise<boolean>): Promise<void> {
    for (let answered = await first; this.state !== "online"; answered = await this.call()) {
      const state = answered ? "back" : "offline";
      if (state !== this.state) {
        this.state = state;
        this.changed();
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if ((this.state as Connectivity["state"]) === "online") return;
    }
  }
}
