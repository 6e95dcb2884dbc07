// The oldest browsers that Coil runs in. The build targets them and checks the page against them.

export const BROWSERS = { Chrome: "111", Firefox: "121", Safari: "16.4" };

/** For esbuild, which rewrites newer syntax or stops the build. */
export const BUILD_TARGET = [
  ...Object.entries(BROWSERS).map(([name, version]) => name.toLowerCase() + version),
  `ios${BROWSERS.Safari}`,
];

/** Features that a listed browser lacks, by MDN's names, and why the page works without them. */
export const OPTIONAL: Record<string, string> = {
  "api.CanvasRenderingContext2D.imageSmoothingQuality": "A scaled logo is a little rougher.",
  "api.Navigator.wakeLock": "It is asked for only where it exists.",
  "api.WakeLock": "It is asked for only where it exists.",
  "api.WakeLockSentinel": "It is asked for only where it exists.",
  "css.properties.break-after.avoid": "A printed heading may end a page.",
  "css.properties.cursor": "A touch screen has no cursor.",
  "css.properties.font-family.ui-monospace": "Another font follows it in the list.",
  "css.properties.forced-color-adjust": "Safari forces no colours.",
  "css.properties.resize": "The field scrolls.",
  "css.properties.scrollbar-color": "The scroll bar keeps the browser's dark colours.",
  "css.properties.word-break.auto-phrase": "Japanese breaks between any two characters.",
  "css.selectors.selection": "Selected text keeps the browser's colours.",
  "html.global_attributes.autocapitalize": "It is for keyboards on a screen.",
};
