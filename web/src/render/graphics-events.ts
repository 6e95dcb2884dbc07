// Events about the WebGL context, apart from the renderer so that a page can listen before it loads PixiJS.

/** Sends "failed" when a lost context cannot be replaced, and "recovered" when there is one again. */
export const graphicsEvents = new EventTarget();
