// The player's progress, for a component.
import { useEffect, useState } from "preact/hooks";
import type { ProgressLink } from "../session/progress-link";
import type { ProgressStore } from "../session/progress-store";
import { useRefresh } from "../ui/refresh";

/** Null until its code has come. The component renders again whenever the progress changes. */
export function useProgress(link: ProgressLink): ProgressStore | null {
  const [store, setStore] = useState<ProgressStore | null>(null);
  const refresh = useRefresh();
  useEffect(() => {
    link.open().then(setStore, () => {});
  }, [link]);
  useEffect(() => {
    store?.listeners.add(refresh);
    store?.sync();
    return () => void store?.listeners.delete(refresh);
  }, [store, refresh]);
  return store;
}
