// A component whose code is fetched when it is first shown.
import { t } from "i18next";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const RETRY_MS = 3000;

/** Only a reload helps if the server has been upgraded, or the browser remembers the failure. */
export function Failed(): JSX.Element {
  return (
    <div class="stack empty not-loaded">
      <p class="note" role="alert">
        {t("failure.download")}
      </p>
      <button type="button" onClick={() => location.reload()}>
        {t("action.reload")}
      </button>
    </div>
  );
}

function Waiting({ failed }: { failed: boolean }): JSX.Element {
  return failed ? <Failed /> : <p class="note empty loading">{t("boot.waiting")}</p>;
}

export function Nothing(): null {
  return null;
}

/** `Fallback` is shown until it is there. A failed fetch is tried again. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Fallback: (props: NoInfer<Props> & { failed: boolean }) => JSX.Element | null = Waiting,
): (props: Props) => JSX.Element | null {
  let Loaded: ComponentType<Props> | null = null;
  return (props) => {
    const [tries, setTries] = useState(0);
    useLayoutEffect(() => {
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
    return Loaded ? <Loaded {...props} /> : <Fallback {...props} failed={tries > 0} />;
  };
}
