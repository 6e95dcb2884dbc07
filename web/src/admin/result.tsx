// A line at the foot of the console that says what the admin's last action did.
import { t } from "i18next";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type en from "../locales/en.json";

const SHOWN_MS = 6000;

export type AuditAction = keyof typeof en.admin.audit.actions;

export const ShowResult = createContext((_action: AuditAction, _subject: string): void => {});

export function Results({ children }: { children: ComponentChildren }): JSX.Element {
  const [result, setResult] = useState<{ action: AuditAction; subject: string } | null>(null);
  const show = useCallback(
    (action: AuditAction, subject: string) => setResult({ action, subject }),
    [],
  );
  // A plain effect would leave the last timer running until after the paint, to hide the new result.
  useLayoutEffect(() => {
    if (!result) return;
    const timer = setTimeout(() => setResult(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [result]);
  return (
    <ShowResult.Provider value={show}>
      {children}
      <div class="result" aria-live="polite">
        {result && (
          <p>
            <b>{t(`admin.audit.actions.${result.action}`)}</b> <bdi>{result.subject}</bdi>
          </p>
        )}
      </div>
    </ShowResult.Provider>
  );
}
