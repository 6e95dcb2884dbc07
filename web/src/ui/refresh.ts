// Renders a component again, for what changes outside Preact's sight.
import { useEffect, useReducer } from "preact/hooks";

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
