// Ready-made skins to start from.
import type { Skin } from "../core/skin";

export const PRESETS = {
  coral: { head: 245, body: [50, 0, 0, 50, 245, 245], trail: "fire" },
  bumblebee: { head: 50, body: [245, 50], trail: "electric" },
  glacier: { head: 240, body: [130, 140, 150, 253, 150, 140, 130, 240], trail: "ice" },
  prism: { head: 210, body: [0, 20, 50, 70, 100, 140, 170, 210], trail: "rainbow" },
  nebula: { head: 190, body: [254, 245, 245, 254, 190], trail: "void" },
  candy: { head: 220, body: [240, 220, 255, 120], trail: "confetti" },
} satisfies Record<string, Skin>;
