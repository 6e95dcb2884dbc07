// Stops the browser from zooming and scrolling under a player's hands.
import { isTyping } from "./keyboard";

/** Safari reports a pinch, on a screen or a trackpad, as "gesture" events. */
const GESTURES = ["wheel", "touchmove", "gesturestart", "gesturechange", "dblclick", "contextmenu"];
const ZOOM_KEYS = ["+", "=", "-", "_", "0"];
/** Browsers also take these places for zoom keys, whatever the layout prints on them. */
const ZOOM_CODES = ["Equal", "Minus", "Digit0", "Numpad0"];
const SCROLL_KEYS = ["PageUp", "PageDown", "Home", "End"];
const UNZOOM_MS = 500;

function blockGesture(event: Event): void {
  const zooms = event.type.startsWith("gesture") || (event as WheelEvent).ctrlKey;
  const inChat = event.target instanceof Element && event.target.closest(".chat");
  if (zooms || !inChat) event.preventDefault();
}

function blockKey(event: KeyboardEvent): void {
  const blocked =
    event.ctrlKey || event.metaKey
      ? ZOOM_KEYS.includes(event.key) || ZOOM_CODES.includes(event.code)
      : SCROLL_KEYS.includes(event.key) && !isTyping(event);
  if (blocked) event.preventDefault();
}

/** Blocks them until the returned function is called. */
export function blockGestures(): () => void {
  const blocking = new AbortController();
  const options = { passive: false, signal: blocking.signal };
  for (const type of GESTURES) addEventListener(type, blockGesture, options);
  // A thumb button boosts like any other, and would also take the browser back a page.
  addEventListener("mouseup", (event) => event.button > 2 && event.preventDefault(), options);
  addEventListener("keydown", blockKey, options);
  document.documentElement.classList.add("steering");

  // A page that was pinched larger on the menu would otherwise be stuck that way.
  const viewport = document.querySelector("meta[name=viewport]") as HTMLMetaElement;
  const { content } = viewport;
  viewport.content = `${content}, maximum-scale=1`;
  const restore = (): void => {
    clearTimeout(unzooming);
    viewport.content = content;
  };
  const unzooming = setTimeout(restore, UNZOOM_MS);

  return () => {
    blocking.abort();
    document.documentElement.classList.remove("steering");
    restore();
  };
}
