// Renders a component again, for what changes outside Preact's sight.
import { useEffect, useReducer, useRef } from "preact/hooks";

export function useRefresh(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}

export function useRefreshEvery(periodMs: number): void {
  const refresh = useRefresh();
  useEffect(() => {
    const timer = setInterval(refresh, periodMs);
    return () => clearInterval(timer);
  }, [refresh, periodMs]);
}

/** Gives what `read` says now, and renders again only when a later look finds it changed. */
export function usePolled<T>(read: () => T, periodMs: number): T {
  const refresh = useRefresh();
  const value = read();
  const changed = useRef((): boolean => false);
  changed.current = () => read() !== value;
  useEffect(() => {
    const timer = setInterval(() => changed.current() && refresh(), periodMs);
    return () => clearInterval(timer);
  }, [refresh, periodMs]);
  return value;
}
