// Line icons, and the round button that holds one.
import type { JSX } from "preact";

const PATHS = {
  account: "M12 4a4 4 0 1 0 .01 0M4.5 21a7.5 6 0 0 1 15 0",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3",
  ranks: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 3 1.5 5 4 5M17 6h4c0 3-1.5 5-4 5M12 15v5M8 20h8",
  verified: "M12 3a9 9 0 1 0 .01 0M8 12.5l3 3 5-6",
  close: "M6 6l12 12M18 6 6 18",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.3v.4M12 11.8v.4M15.5 15.3v.4",
  friends:
    "M9 5a3.3 3.3 0 1 0 .01 0M3 20a6 5 0 0 1 12 0M16 5.2a3.3 3.3 0 0 1 0 6.2M18 15.5c2 .9 3 2.4 3 4.5",
  kills: "M12 3a8 8 0 0 0-4.5 14.6V21h9v-3.4A8 8 0 0 0 12 3M9 11v1M15 11v1M12 18v3",
  kill_cam: "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5",
  server: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  settings:
    "M4 7h8M17 7h3M14.5 4.5a2.5 2.5 0 1 0 .01 0M4 17h3M12 17h8M9.5 14.5a2.5 2.5 0 1 0 .01 0",
  skin: "M12 3C9 7 5.5 10.5 5.5 14.5a6.5 6.5 0 0 0 13 0C18.5 10.5 15 7 12 3M9 15a3 3 0 0 0 3 3",
  watch: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  classic: "M3 19h7v-7H5V5h10v7h6M19.5 18.3v.4",
  battle: "M3 20v-6h7V8M21 4v6h-7v6M10 3.8v.4M14 19.8v.4",
  solver: "M4 20V4h16v4H8v4h12v8h-4v-4h-4v4z",
  solo: "M8 7h8a6 6 0 1 1-4 10.5A6 6 0 1 1 8 7M8 11v4M6 13h4M15.5 11.8v.4M17.5 14.3v.4",
  arena: "M12 12.5a2 2 0 0 1 4 0 5 5 0 0 1-10 .5 7.5 7.5 0 0 1 9-7.5M19.5 6.3v.4",
  language:
    "M3 5h10M8 3v2M11 5c-.5 4-3 7.5-7 9M5.5 8.5c1.2 2.5 3.2 4.3 5.5 5.3M12.5 21l4.5-10 4.5 10M14.2 17.5h5.6",
  crown: "M5 19h14l2-11-5.5 4L12 5l-3.5 7L3 8z",
  flag: "M11 17V3l8 3.5-8 3.5M7 14.5c-2.5.7-4 1.8-4 3 0 2 4 3.5 9 3.5s9-1.5 9-3.5c0-1.5-2.5-2.8-6-3.3",
  shapes: "M7.5 11a4.5 4.5 0 1 0 .01 0M16 3.5 21.5 13h-11z",
  ready: "M5 12.5l4.5 4.5L19 7",
  pause: "M9 6v12M15 6v12",
  daily:
    "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M8 3v4M16 3v4M9 13.5l2 2 4-4",
  progress: "M12 3.5l2.6 5.4 5.9.8-4.3 4.2 1 5.9-5.2-2.8-5.2 2.8 1-5.9L3.5 9.7l5.9-.8z",
  clip: "M5 6h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2M15 10.5l6-3v9l-6-3",
  play: "M8 5.5v13l10.5-6.5z",
  previous: "M7 6v12M18 6v12l-8-6z",
  next: "M17 6v12M6 6v12l8-6z",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
} as const;

export type IconName = keyof typeof PATHS;

/** Without a label it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return (
    <svg
      class="icon"
      data-icon={name}
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  onClick(): void;
}

export function IconButton({ icon, label, onClick }: Props): JSX.Element {
  return (
    <button type="button" class="round" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** An icon over its label, for a row of `.tiles`. */
export function Tile({ icon, label, onClick }: Props): JSX.Element {
  return (
    <button type="button" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
