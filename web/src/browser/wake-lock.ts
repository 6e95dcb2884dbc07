// Keeps the screen lit during a game.

let wakeLock: Promise<WakeLockSentinel | null> | undefined;
let stayAwake = false;

function renewWakeLock(): void {
  wakeLock?.then((held) => held?.release());
  // There is none outside a secure context, and a device that is saving power refuses.
  wakeLock =
    stayAwake && !document.hidden
      ? navigator.wakeLock?.request("screen").catch(() => null)
      : undefined;
}

// The browser takes the lock away from a hidden tab.
document.addEventListener("visibilitychange", renewWakeLock);

export function keepAwake(on: boolean): void {
  if (on === stayAwake) return;
  stayAwake = on;
  renewWakeLock();
}
