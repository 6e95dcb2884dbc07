// A component whose code is fetched when it is first shown.
import { t } from "i18next";
import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const RETRY_MS = 3000;

/** A `silent` one shows nothing until it is there. A failed fetch is tried again. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  silent = false,
): (props: Props) => JSX.Element | null {
  let Loaded: ComponentType<Props> | null = null;
  return (props) => {
    const [tries, setTries] = useState(0);
    useEffect(() => {
      if (Loaded) return;
      let timer = 0;
      const again = (): void => setTries(tries + 1);
      load().then(
        (component) => {
          Loaded = component;
          again();
        },
        () => {
          timer = window.setTimeout(again, RETRY_MS);
        },
      );
      return () => clearTimeout(timer);
    }, [tries]);
    if (Loaded) return <Loaded {...props} />;
    return silent ? null : (
      <p class="note empty">{t(tries ? "refusal.unreachable" : "boot.waiting")}</p>
    );
  };
}
