// The picture through lost contexts, and on the smallest GPU that WebGL 2 allows.
import { expect, type Locator, type Page } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import {
  BARE,
  countPixels,
  darkShare,
  isGold,
  isGreen,
  joinInGreen,
  loseAndRestoreContext,
} from "./looks-pixels";
import { becomeAdmin, enterAsGhost } from "./rig/console";
import { STILL, test } from "./rig/fixtures";

async function expectWholePicture(arena: Locator): Promise<void> {
  await expect.poll(() => countPixels(arena, isGreen)).toBeGreaterThan(500);
  await expect.poll(() => countPixels(arena, isGold)).toBeGreaterThan(30);
  await expect.poll(() => darkShare(arena)).toBeLessThan(0.05);
  await expect(arena).toHaveCSS("opacity", "1");
}

function loseContext(canvas: Locator): Promise<void> {
  return canvas.evaluate((lost: HTMLCanvasElement) =>
    lost.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
  );
}

/** As a browser does to a page that it blames for a crash of the GPU. */
function refuseContexts(page: Page) {
  return page.evaluateHandle(() => {
    const canvas = HTMLCanvasElement.prototype;
    const { getContext } = canvas;
    canvas.getContext = new Proxy(getContext, {
      apply: (get, self, call) =>
        self.isConnected || call[0] === "2d" ? Reflect.apply(get, self, call) : null,
    });
    return { allow: () => void Object.assign(canvas, { getContext }) };
  });
}

test("the picture comes back with a restored context", { tag: "@firefox" }, async ({
  serve,
  player,
}) => {
  const arena = await joinInGreen(player, (await serve(BARE)).url);
  await expectWholePicture(arena);
  await loseAndRestoreContext(arena);
  await expectWholePicture(arena);
  expect(player.complaints.filter((text) => !/context.*lost/i.test(text))).toEqual([]);
});

test("a context that is never restored is replaced, or the page says that it cannot be", {
  tag: "@firefox",
}, async ({ serve, player }) => {
  const { page } = player;
  const arena = await joinInGreen(
    player,
    (await serve({ ...BARE, "arena.stamina_seconds": 600, "arena.speed_boost": 21 })).url,
  );
  const contexts = await refuseContexts(page);
  await loseContext(arena);
  await expect(page.getByRole("dialog")).toContainText(en.graphics_lost.message);
  await expect(player.button("Reload")).toBeVisible();

  await contexts.evaluate(({ allow }) => allow());
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectWholePicture(arena);
  await player.point(2);
  await player.expectHeading(2);
  await page.mouse.down();
  await player.expectBoost(true);
  expect(player.complaints.filter((text) => !/context.*lost/i.test(text))).toEqual([]);
});

test("a context that is lost while the first shaders compile is replaced", async ({
  serve,
  player,
}) => {
  await player.page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { linkProgram } = gl;
    gl.linkProgram = function (this: WebGL2RenderingContext) {
      gl.linkProgram = linkProgram;
      this.getExtension("WEBGL_lose_context")?.loseContext();
    };
  });
  await expectWholePicture(await joinInGreen(player, (await serve(BARE)).url));
});

test("the skin's preview and the ghost replace a lost context too", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(BARE);
  const host = await newPlayer(STILL);
  const { page } = host;
  const outlive = async (canvas: Locator) => {
    await expect.poll(() => darkShare(canvas)).toBeLessThan(0.05);
    await loseContext(canvas);
    await expect.poll(() => darkShare(canvas)).toBeLessThan(0.05);
  };
  await page.goto(server.url);
  await host.button("Skin").click();
  await outlive(page.locator(".skin-preview canvas"));

  await becomeAdmin(host, server);
  await enterAsGhost(host);
  const view = page.locator(".viewport canvas");
  await outlive(view);
  await expect(view).toBeFocused();
  const { viewHalf } = await host.look();
  await view.dispatchEvent("wheel", { deltaY: -100 });
  await expect.poll(async () => (await host.look()).viewHalf).toBeLessThan(viewHalf);
});

/** Runs in the page. Reports WebGL 2's guaranteed limits, and complains of each use beyond them. */
function shrinkGpu(): void {
  const gl = WebGL2RenderingContext.prototype;
  const SIDE = 2048;
  const limits: Record<number, unknown> = {
    [gl.MAX_TEXTURE_SIZE]: SIDE,
    [gl.MAX_RENDERBUFFER_SIZE]: SIDE,
    [gl.MAX_VIEWPORT_DIMS]: Int32Array.of(SIDE, SIDE),
    [gl.MAX_VERTEX_ATTRIBS]: 16,
    [gl.MAX_TEXTURE_IMAGE_UNITS]: 16,
    [gl.MAX_VERTEX_TEXTURE_IMAGE_UNITS]: 16,
    [gl.MAX_COMBINED_TEXTURE_IMAGE_UNITS]: 32,
    [gl.MAX_UNIFORM_BUFFER_BINDINGS]: 24,
  };
  gl.getParameter = new Proxy(gl.getParameter, {
    apply: (get, self, call) => limits[call[0]] ?? Reflect.apply(get, self, call),
  });
  Object.assign(gl, { getExtension: () => null, getSupportedExtensions: () => [] });

  // biome-ignore lint/suspicious/noExplicitAny: each method has arguments of its own.
  const limit = (method: keyof typeof gl, most: number, used: (call: any[]) => number[]) => {
    const real = gl[method] as (...call: unknown[]) => unknown;
    Reflect.set(gl, method, function (this: unknown, ...call: unknown[]) {
      if (Math.max(...used(call)) <= most) return real.apply(this, call);
      console.error(`${method} uses ${used(call)}, and the limit is ${most}`);
    });
  };
  limit("texImage2D", SIDE, (call) =>
    call.length > 6 ? call.slice(3, 5) : [call[5].width, call[5].height],
  );
  limit("texStorage2D", SIDE, (call) => call.slice(3));
  limit("viewport", SIDE, (call) => call.slice(2));
  limit("enableVertexAttribArray", 16, ([index]) => [index + 1]);
  limit("activeTexture", 32, ([unit]) => [unit - gl.TEXTURE0 + 1]);
  // Varyings, and then uniforms: each declaration here is one vector.
  limit("shaderSource", 15, ([, code]) =>
    [/^out /gm, /^in /gm, /^uniform /gm].map((kind) => code.match(kind)?.length ?? 0),
  );
}

test("at WebGL 2's guaranteed limits, a wide window shows everything, names too", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer({ ...STILL, choices: { quality: "high" } });
  await player.page.addInitScript(shrinkGpu);
  const arena = await joinInGreen(player, (await serve(BARE)).url);
  await expectWholePicture(arena);
  const isLetter = (pixel: number[]) => Math.min(...pixel) > 130;
  const ABOVE_THE_CROWN = [0.4, 0.3, 0.2, 0.14] as const;
  await expect.poll(() => countPixels(arena, isLetter, [...ABOVE_THE_CROWN])).toBeGreaterThan(10);

  await player.page.setViewportSize({ width: 2560, height: 240 });
  await expect(arena).toHaveJSProperty("width", 2048);
  await expect.poll(() => darkShare(arena)).toBeLessThan(0.05);
  expect(player.complaints).toEqual([]);
});
