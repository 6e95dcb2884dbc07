// Events about the WebGL context. The console listens before it has loaded the renderer.

/** Sends "failed" when a lost context cannot be replaced, and "recovered" when there is one again. */
export const graphicsEvents = new EventTarget();
