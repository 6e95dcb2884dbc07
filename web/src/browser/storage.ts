// What the page keeps in the browser. All tabs share it, so each writes only what it has changed.

/** One stored text. Where storage is blocked or full, it lasts until the page closes. */
export class Stored {
  /** What the browser has refused to keep. */
  private unsaved: string | null | undefined;

  constructor(
    private readonly area: "localStorage" | "sessionStorage",
    private readonly name: string,
  ) {}

  get(): string | null {
    if (this.unsaved !== undefined) return this.unsaved;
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
      this.unsaved = undefined;
      return true;
    } catch {
      this.unsaved = text;
      return false;
    }
  }

  /** Sets these members of the JSON object, and leaves the others as they are stored now. */
  merge(members: object): void {
    this.set(JSON.stringify({ ...this.getObject(), ...members }));
  }

  /** Calls `listener` whenever another tab may have changed it. */
  watch(listener: () => void): void {
    // The key is null when all storage is cleared.
    addEventListener("storage", ({ key }) => (key ?? this.key()) === this.key() && listener());
    // A page in the back/forward cache gets no storage events.
    addEventListener("pageshow", ({ persisted }) => persisted && listener());
  }

  // Servers under different path prefixes of one site share its storage.
  private key(): string {
    return `coil:${new URL(".", location.href).pathname}:${this.name}`;
  }
}
