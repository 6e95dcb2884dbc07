// Paints each hat in a square of 128, in the crown's manner: bright shapes in a dark outline.
import type { PartChoice } from "../core/skin";

export const PICTURE_SIZE = 128;

type Pen = CanvasRenderingContext2D;
export type Painter = (pen: Pen) => void;
/** An SVG path, and its colours from left to right, as the light comes from the left. */
type Shape = [path: string, ...colours: string[]];

const OUTLINE = "#171029";
const GLOSS = "#ffffff59";

function oval(x: number, y: number, across: number, down = across): string {
  const halfTo = (end: number): string => `A${across} ${down} 0 1 0 ${end} ${y}`;
  return `M${x - across} ${y}${halfTo(x + across)}${halfTo(x - across)}Z`;
}

/** Of five points, one of them up. */
function star(x: number, y: number, radius: number): string {
  const corners = Array.from({ length: 10 }, (_, i) => {
    const [reach, turn] = [i % 2 ? 0.45 * radius : radius, (i * Math.PI) / 5];
    return `${x + reach * Math.sin(turn)} ${y - reach * Math.cos(turn)}`;
  });
  return `M${corners.join(" ")}Z`;
}

function fill(pen: Pen, [path, ...colours]: Shape): void {
  const gradient = pen.createLinearGradient(28, 40, 104, 76);
  for (const [i, colour] of colours.entries()) {
    gradient.addColorStop(i / Math.max(colours.length - 1, 1), colour);
  }
  pen.fillStyle = gradient;
  pen.fill(new Path2D(path));
}

/** An outlined shape, with details that are cut off at its edge. */
function piece(pen: Pen, shape: Shape, ...details: Shape[]): void {
  const path = new Path2D(shape[0]);
  pen.save();
  pen.lineJoin = "round";
  pen.lineWidth = 8;
  pen.strokeStyle = OUTLINE;
  pen.stroke(path);
  fill(pen, shape);
  pen.clip(path);
  for (const detail of details) fill(pen, detail);
  pen.restore();
}

/** Seen from above. hat.vert spins them, and lays them flat over the propeller hat's stem. */
export function paintBlades(pen: Pen): void {
  piece(pen, ["M64 64C40 30 8 36 8 64S40 84 64 64Z", "#ff5470"]);
  piece(pen, ["M64 64C88 98 120 92 120 64S88 44 64 64Z", "#4fd8ff"]);
  piece(pen, [oval(64, 64, 9), "#ffe066"]);
}

export const HAT_PAINTERS: Record<Exclude<PartChoice<"hat">, "none">, Painter> = {
  party(pen) {
    piece(
      pen,
      ["M64 22 99 106Q64 122 29 106Z", "#ff8fc7", "#f0288c"],
      [
        "M20 66 100 34v13L20 79ZM20 94 100 62v13L20 107ZM30 118 110 86v13L30 131Z",
        "#fffbe0",
        "#ffd75e",
      ],
      ["M63 30 38 108h9Z", GLOSS],
    );
    const frill = [31, 44, 57, 71, 84, 97].map((x) => oval(x, 114 - (x - 64) ** 2 / 150, 8));
    piece(pen, [frill.join(""), "#b5fbff", "#29b8ea"]);
    piece(pen, [oval(64, 20, 12), "#9cf6ff", "#29b8ea"], [oval(60, 16, 4), "#fff"]);
  },
  cap(pen) {
    piece(pen, [oval(52, 50, 7, 5), "#fff"]);
    piece(
      pen,
      ["M12 108C8 70 26 52 52 52S96 70 94 104Q54 120 12 108Z", "#ff6b5e", "#d81f3c"],
      ["M54 52C76 54 98 70 96 106L52 114Q48 76 54 52Z", "#fff", "#d5def5"],
      [star(72, 84, 13), "#e02a45"],
      ["M20 90Q22 64 42 58Q29 70 27 90Z", GLOSS],
    );
    piece(
      pen,
      ["M48 111Q70 98 94 99Q116 100 122 114Q104 122 84 119Q66 112 48 111Z", "#5d9bff", "#2f62e0"],
      ["M66 106Q92 98 110 106Q90 103 66 106Z", GLOSS],
    );
  },
  flower(pen) {
    piece(pen, [
      "M62 112Q26 126 8 100Q40 86 62 112ZM66 112Q102 126 120 100Q88 86 66 112Z",
      "#8af06b",
      "#1fa84f",
    ]);
    const around = (reach: number, radius: number): string[] =>
      Array.from({ length: 6 }, (_, i) => (i * Math.PI) / 3).map((turn) =>
        oval(64 + reach * Math.sin(turn), 72 - reach * Math.cos(turn), radius),
      );
    const petals = around(28, 18);
    const blushes = around(16, 11);
    for (const [i, petal] of petals.entries()) {
      piece(pen, [petal, "#fff", "#ff9ccf"], [blushes[i], "#ff5fae"]);
    }
    piece(pen, [oval(64, 72, 14), "#fff08a", "#ffa61f"], [oval(59, 67, 4), "#fff"]);
  },
  propeller(pen) {
    piece(pen, ["M61 34h6v30h-6Z", "#e6ecfa"]);
    piece(
      pen,
      ["M20 108C20 76 38 60 64 60S108 76 108 108Q64 122 20 108Z", "#ffee70", "#ffc21f"],
      ["M64 58Q44 76 46 120H10V58Z", "#ff5470"],
      ["M64 58Q84 76 82 120H118V58Z", "#2f9bff"],
      ["M28 96Q31 74 48 67Q37 78 35 96Z", GLOSS],
    );
    piece(pen, ["M18 104Q64 117 110 104L111 112Q64 127 17 112Z", "#6ff0a0", "#1fb866"]);
  },
  top_hat(pen) {
    // Slate, not black, which would vanish on the floor.
    piece(pen, [oval(64, 106, 54, 14), "#8a90b8", "#3d4166"]);
    piece(
      pen,
      ["M30 28H98L92 102Q64 114 36 102Z", "#7d83ad", "#474b75", "#2c2f4f"],
      ["M28 80Q64 94 100 80V98Q64 112 28 98Z", "#ff5c7a", "#c4123f"],
      ["M40 36 44 104h7L49 38Z", GLOSS],
    );
    piece(pen, [oval(64, 27, 34, 8), "#a3a9d1", "#565b8a"]);
  },
  viking(pen) {
    const horn = "M34 100C8 94 0 58 18 28C18 56 28 68 44 74Z";
    const otherHorn = "M94 100C120 94 128 58 110 28C110 56 100 68 84 74Z";
    piece(
      pen,
      [horn + otherHorn, "#fffdf0", "#ecd5a4"],
      ["M0 76 30 58l3 6L2 83ZM128 76 98 58l-3 6 31 19Z", "#b8935a88"],
    );
    piece(
      pen,
      ["M27 106C25 72 44 56 64 52C84 56 103 72 101 106Z", "#f2f6ff", "#9fadc9", "#5f6c8c"],
      ["M58 50h12v60H58Z", "#d9945a", "#96552a"],
      ["M35 92Q37 72 52 63Q43 76 42 92Z", "#ffffffaa"],
    );
    const rivets = [33, 48, 64, 80, 95].map((x) => oval(x, 111 - (x - 64) ** 2 / 230, 3.2));
    piece(
      pen,
      ["M24 97Q64 109 104 97V112Q64 126 24 112Z", "#d9945a", "#83461f"],
      [rivets.join(""), "#fff3dc"],
    );
  },
  wizard(pen) {
    piece(pen, [oval(64, 107, 57, 13), "#9a7bff", "#4a2bc2"]);
    piece(
      pen,
      [
        "M32 102C44 72 46 36 66 14Q88 2 106 32Q90 24 81 31C80 56 88 80 96 102Q64 114 32 102Z",
        "#a98cff",
        "#6a43ea",
        "#4023ad",
      ],
      ["M28 88Q64 102 100 88V120H28Z", "#7ff5ea", "#1fa9c9"],
      [star(65, 70, 14) + star(69, 38, 7), "#fff3a0"],
      ["M42 88Q52 50 60 30Q54 60 48 90Z", GLOSS],
    );
  },
  halo(pen) {
    // Pale and hollow, where the crown is a solid gold.
    const ring = new Path2D(oval(64, 72, 46, 17));
    for (const [width, colour, blur] of [
      [17, "#3a2f55", 0],
      [11, "#ffefb0", 22],
      [5, "#fff", 0],
    ] as const) {
      Object.assign(pen, { lineWidth: width, strokeStyle: colour });
      Object.assign(pen, { shadowBlur: blur, shadowColor: blur ? "#fff2b8" : "transparent" });
      pen.stroke(ring);
    }
    fill(pen, ["M98 34Q100 52 114 54Q100 56 98 74Q96 56 82 54Q96 52 98 34Z", "#fff"]);
  },
};
