// The word mark, whose C is a snake.
import { t } from "i18next";
import type { JSX } from "preact";

const BODY = "M101 104A46 46 0 1 1 96 33";

export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 300 140" role="img" aria-label={t("title")}>
      <linearGradient
        id="logo-skin"
        gradientUnits="userSpaceOnUse"
        x1="0"
        y1="130"
        x2="100"
        y2="20"
      >
        <stop stop-color="#38a8ff" />
        <stop offset="1" stop-color="#4df0ac" />
      </linearGradient>
      <radialGradient id="logo-halo">
        <stop stop-color="#ffc533" stop-opacity="0.8" />
        <stop offset="1" stop-color="#ffc533" stop-opacity="0" />
      </radialGradient>
      <g fill="none" stroke-linecap="round">
        <path d={BODY} stroke="url(#logo-skin)" stroke-width="27" />
        <path
          d={BODY}
          stroke="#e3fff6"
          stroke-width="27"
          stroke-opacity="0.6"
          stroke-linecap="butt"
          stroke-dasharray="0 20 10 0"
        />
        <g stroke="#f2f6ff" stroke-width="22">
          <circle cx="165" cy="86" r="31" />
          <path d="M231 62v55M270 22v95" />
        </g>
      </g>
      <circle cx="96" cy="33" r="16" fill="#4df0ac" />
      <path d="M103 28h0M94 41h0" stroke="#fff" stroke-width="14" stroke-linecap="round" />
      <path d="M105 28h0M96 41h0" stroke="#0a1024" stroke-width="8" stroke-linecap="round" />
      <circle cx="231" cy="27" r="26" fill="url(#logo-halo)" />
      <circle cx="231" cy="27" r="11" fill="#ffe08a" />
    </svg>
  );
}
