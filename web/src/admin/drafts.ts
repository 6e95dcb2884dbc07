// What an admin has typed and not yet sent. It outlasts a change of tab, and a reload.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Stored } from "../browser/storage";
import { useRefresh } from "../ui/refresh";

export class Drafts {
  private readonly stored: Stored;
  private texts: Record<string, unknown>;

  constructor(accountId: string) {
    this.stored = new Stored("sessionStorage", `drafts:${accountId}`);
    this.texts = this.stored.getObject();
  }

  get(name: string): string | undefined {
    const text = this.texts[name];
    return typeof text === "string" ? text : undefined;
  }

  /** Undefined forgets it. */
  set(name: string, text: string | undefined): void {
    this.texts[name] = text;
    this.stored.set(JSON.stringify(this.texts));
  }

  clear(): void {
    this.texts = {};
    this.stored.set(null);
  }
}

export const DraftsContext = createContext<Drafts | null>(null);

export interface DraftFields {
  get(name: string): string | undefined;
  set(name: string, text: string | undefined): void;
  /** Forgets a text that has been sent, unless it has been typed over since. */
  sent(name: string, text: string): void;
}

/** The drafts of one form, by the names of its fields. */
export function useDrafts(form: string): DraftFields {
  const drafts = useContext(DraftsContext) as Drafts;
  const refresh = useRefresh();
  const get = (name: string): string | undefined => drafts.get(`${form} ${name}`);
  const set = (name: string, text: string | undefined): void => {
    drafts.set(`${form} ${name}`, text);
    refresh();
  };
  return { get, set, sent: (name, text) => get(name) === text && set(name, undefined) };
}
