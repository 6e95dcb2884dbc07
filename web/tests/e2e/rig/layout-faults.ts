// Finds what is wrong with a page's layout. These functions run in the browser, as SOURCE.

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A control, a panel, or one line of a text. */
interface Piece {
  element: Element;
  isText: boolean;
  box: Box;
}

interface Style {
  position: string;
  fontPx: number;
  unseen: boolean;
  clips: boolean;
  scrolls: boolean;
  /** Whether it ends a text that is too long with an ellipsis. */
  shortens: boolean;
}

/** Each style is read hundreds of times, and the browser is slow to give one. */
const styles = new Map<Element, Style>();

function styleOf(element: Element): Style {
  const known = styles.get(element);
  if (known) return known;
  const { position, clipPath, fontSize, overflowX, overflowY, textOverflow, webkitLineClamp } =
    getComputedStyle(element);
  const style = {
    position,
    fontPx: Number.parseFloat(fontSize),
    // This clip is how texts are kept for screen readers alone.
    unseen: clipPath === "inset(50%)",
    clips: overflowX !== "visible",
    scrolls: overflowY === "auto" || element.localName === "html",
    shortens: textOverflow === "ellipsis" || webkitLineClamp !== "none",
  };
  styles.set(element, style);
  return style;
}

function describe(element: Element): string {
  const text = element.getAttribute("aria-label") ?? element.textContent?.trim().slice(0, 24);
  return `${[element.localName, ...element.classList].join(".")} "${text}"`;
}

function intersect(one: Box, other: Box): Box {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

function isEmpty({ left, top, right, bottom }: Box): boolean {
  return right - left <= 1 || bottom - top <= 1;
}

function exceeds(box: Box, frame: Box): { across: boolean; down: boolean } {
  return {
    across: box.left < frame.left - 1 || box.right > frame.right + 1,
    down: box.top < frame.top - 1 || box.bottom > frame.bottom + 1,
  };
}

/** The element and those around it, up to the first that is placed against the window. */
function lineage(element: Element): Element[] {
  const parent = styleOf(element).position === "fixed" ? null : element.parentElement;
  return parent ? [element, ...lineage(parent)] : [element];
}

function isShown(element: Element): boolean {
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  if (element.closest("[inert], select *, textarea *")) return false;
  return !lineage(element).some((one) => styleOf(one).unseen);
}

function textsIn(layer: Element): Text[] {
  return [...layer.querySelectorAll(":not(textarea)")]
    .flatMap((element) => [...element.childNodes])
    .filter((node): node is Text => node.nodeType === Node.TEXT_NODE && !!node.nodeValue?.trim())
    .filter((text) => isShown(text.parentElement as Element));
}

function linesOf(text: Text, from = 0, to = text.length): DOMRect[] {
  const range = text.ownerDocument.createRange();
  range.setStart(text, from);
  range.setEnd(text, to);
  return [...range.getClientRects()].filter(({ width }) => width > 0.5);
}

function controlsIn(layer: Element): Element[] {
  return [...layer.querySelectorAll("a[href], button, input, select, summary, textarea")].filter(
    isShown,
  );
}

function piecesIn(layer: Element): Piece[] {
  const panels = [...layer.querySelectorAll(".panel, .card, .logo, .qr, .board, .banner, .toast")];
  const boxes = [...controlsIn(layer), ...panels.filter(isShown)].map((element) => ({
    element,
    isText: false,
    box: element.getBoundingClientRect(),
  }));
  const lines = textsIn(layer).flatMap((text) => {
    const element = text.parentElement as Element;
    // A line's box is taller than its letters, by an amount that depends on the font.
    const half = 0.35 * styleOf(element).fontPx;
    return linesOf(text).map(({ left, right, y, height }) => {
      const box = { left, right, top: y + height / 2 - half, bottom: y + height / 2 + half };
      return { element, isText: true, box };
    });
  });
  return [...boxes, ...lines];
}

/** The boxes around a piece that hide whatever leaves them, innermost first. */
function framesOf({ element, isText }: Piece): Element[] {
  return lineage(element)
    .slice(isText ? 0 : 1)
    .filter((one) => styleOf(one).clips);
}

function clipping(pieces: Piece[], screen: Box): string[] {
  return pieces.flatMap((piece) => {
    const { element, box, isText } = piece;
    const frames = framesOf(piece);
    if (frames.some((one) => styleOf(one).shortens)) return [];
    const scroller = lineage(element)
      .slice(isText ? 0 : 1)
      .find((one) => styleOf(one).scrolls);
    const holder = (isText ? element : element.parentElement)?.closest(
      "button, label, .panel, .card, .box, .list li, .results > div",
    );
    const bounds = [...frames, ...(holder && lineage(element).includes(holder) ? [holder] : [])];
    const leaves = (frame: Box, reachable: boolean): boolean => {
      const { across, down } = exceeds(box, frame);
      return across || (down && !reachable);
    };
    const left = bounds.find((one) =>
      leaves(one.getBoundingClientRect(), !!scroller && one.contains(scroller)),
    );
    const start = scroller?.getBoundingClientRect().top ?? 0;
    if (box.top < start - 1 && scroller?.scrollTop === 0)
      return [`${describe(element)} starts above the top`];
    if (left) return [`${describe(element)} spills out of ${describe(left)}`];
    return leaves(screen, !!scroller) ? [`${describe(element)} leaves the screen`] : [];
  });
}

function overlaps(pieces: Piece[]): string[] {
  const placed = pieces
    // What is sticky is meant to lie over what scrolls.
    .filter(({ element }) => !lineage(element).some((one) => styleOf(one).position === "sticky"))
    .map((piece) => {
      const frames = framesOf(piece);
      const cut = (by: Element[]): Box =>
        by.map((one): Box => one.getBoundingClientRect()).reduce(intersect, piece.box);
      const scroller = frames.find((one) => styleOf(one).scrolls);
      const inner = scroller ? frames.slice(0, frames.indexOf(scroller)) : frames;
      // A radio button lies over its label, and the name's field holds a button.
      const group = piece.element.closest("label, .name");
      return { ...piece, scroller, group, whole: cut(inner), seen: cut(frames) };
    });
  return placed.flatMap((one, index) =>
    placed
      .slice(0, index)
      .filter((other) => {
        const part = one.scroller === other.scroller ? "whole" : "seen";
        if (isEmpty(intersect(one[part], other[part]))) return false;
        if (one.group && one.group === other.group) return false;
        return !one.element.contains(other.element) && !other.element.contains(one.element);
      })
      .map((other) => `${describe(one.element)} overlaps ${describe(other.element)}`),
  );
}

function sidewaysScrolling(layer: Element): string[] {
  return [layer.ownerDocument.documentElement, ...layer.querySelectorAll("*")]
    .filter((one) => styleOf(one).scrolls && one.scrollWidth > one.clientWidth + 1)
    .map((one) => `${describe(one)} scrolls sideways`);
}

/** What users typed may have no spaces, and some scripts may break anywhere. */
function brokenWords(layer: Element): string[] {
  const word = /(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}])[\p{L}\p{M}])+/gu;
  return textsIn(layer)
    .filter((text) => !text.parentElement?.closest("bdi, q, .address, .prose, .words"))
    .filter((text) => linesOf(text).length > 1)
    .flatMap((text) =>
      [...text.data.matchAll(word)].filter(({ 0: letters, index }) => {
        const parts = linesOf(text, index, index + letters.length);
        return parts.some(({ y, height }) => Math.abs(y - parts[0].y) > height / 2);
      }),
    )
    .map(([letters]) => `"${letters}" breaks in mid-word`);
}

/** Four ems are about seven letters. */
function cutNames(layer: Element): string[] {
  return [...layer.querySelectorAll("bdi")]
    .filter((name) => isShown(name) && name.scrollWidth > name.clientWidth)
    .filter((name) => name.clientWidth < 4 * styleOf(name).fontPx)
    .map((name) => `${describe(name)} is cut to ${name.clientWidth} px`);
}

function smallTargets(layer: Element, leastPx: number): string[] {
  return controlsIn(layer).flatMap((control) => {
    // WCAG exempts a link within a line of text, as a chat line's name is.
    if (control.matches(".messages li > .link, p > a")) return [];
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(width, height) > leastPx - 0.5) return [];
    return [`${describe(control)} is ${Math.round(width)} × ${Math.round(height)}`];
  });
}

/** Sheets and the console scroll. What a player needs in order to go on must not have to. */
function belowTheFold(layer: Element, screen: Box): string[] {
  const needed = ".card:not(:has(form)) button, .menu .entry .primary, .scan .code, .last-round";
  const news = layer.querySelector(".arrivals, .last-round");
  return [...(news ? [news] : layer.querySelectorAll(needed))]
    .filter((one) => isShown(one) && exceeds(one.getBoundingClientRect(), screen).down)
    .map((one) => `${describe(one)} is below the fold`);
}

/** The head of one's own snake is in the middle of the screen. */
function coveredHead(layer: Element, { right, bottom }: Box): string[] {
  if (!layer.querySelector(".score")) return [];
  const [x, y] = [right / 2, bottom / 2];
  const head = { left: x - 10, right: x + 10, top: y - 10, bottom: y + 10 };
  const panels = ".banner, .hud-messages p, .hud .panel:not(.instruments *), .power";
  return [...layer.querySelectorAll(panels)]
    .filter((one) => isShown(one) && !one.matches(".banner p"))
    .filter((one) => !isEmpty(intersect(one.getBoundingClientRect(), head)))
    .map((one) => `${describe(one)} covers the snake's head`);
}

export function layoutFaults(page: Document, leastTargetPx: number): string[] {
  styles.clear();
  const { innerWidth, innerHeight } = page.defaultView as Window;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  // These cover the rest on purpose, until they are closed.
  const layer =
    [...page.querySelectorAll("dialog[open]")].pop() ??
    page.querySelector(".chat, .ghost, #app > .banners:has(.banner)") ??
    page.body;
  const pieces = piecesIn(layer);
  if (pieces.length === 0) return ["nothing is shown"];
  const faults = [
    ...clipping(pieces, screen),
    ...sidewaysScrolling(layer),
    ...overlaps(pieces),
    ...brokenWords(layer),
    ...cutNames(layer),
    ...smallTargets(layer, leastTargetPx),
    ...belowTheFold(layer, screen),
    ...coveredHead(layer, screen),
  ];
  return [...new Set(faults)];
}

export const SOURCE = [
  "const styles = new Map();",
  ...[styleOf, describe, intersect, isEmpty, exceeds, lineage, isShown, textsIn, linesOf],
  ...[controlsIn, piecesIn, framesOf, clipping, overlaps, brokenWords],
  ...[sidewaysScrolling, cutNames, smallTargets, belowTheFold, coveredHead, layoutFaults],
].join("\n");
