// What the page keeps in the browser.

/** One stored text. Where the browser blocks storage, it is always absent and the game goes on. */
export class Stored {
  constructor(
    private readonly area: "localStorage" | "sessionStorage",
    private readonly name: string,
  ) {}

  get(): string | null {
    try {
      return globalThis[this.area].getItem(this.key());
    } catch {
      return null;
    }
  }

  /** What was stored as a JSON object, unchecked. Empty for anything else. */
  getObject(): Record<string, unknown> {
    try {
      return { ...JSON.parse(this.get() ?? "{}") };
    } catch {
      return {};
    }
  }

  /** Null forgets it. False if storage is blocked or full. */
  set(text: string | null): boolean {
    try {
      if (text === null) globalThis[this.area].removeItem(this.key());
      else globalThis[this.area].setItem(this.key(), text);
      return true;
    } catch {
      return false;
    }
  }

  // Servers under different path prefixes of one site share its storage.
  private key(): string {
    return `coil:${new URL(".", location.href).pathname}:${this.name}`;
  }
}
