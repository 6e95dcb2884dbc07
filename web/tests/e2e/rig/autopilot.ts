// Plays by moving the mouse, for a measurement or a picture that needs a game under way.
import type { Page } from "@playwright/test";

/** Steers to food, and away from bodies and the border, until the page is closed. */
export async function engageAutopilot(page: Page): Promise<void> {
  await page.evaluate(() => {
    setInterval(() => {
      const { own, others, orbs, borderRadius } = window.look();
      if (!own) return;
      const [head] = own.body;
      const sway = own.heading + 0.9 * Math.sin(performance.now() / 600);
      let [x, y] = [Math.cos(sway), Math.sin(sway)];
      const pull = (to: { x: number; y: number }, strength: number, reach: number): void => {
        const away = Math.hypot(to.x - head.x, to.y - head.y) + 1;
        const force = (strength * Math.exp(-away / reach)) / away;
        x += (to.x - head.x) * force;
        y += (to.y - head.y) * force;
      };
      for (const orb of orbs) pull(orb, orb.radius / 30, 120);
      for (const spot of others.flatMap(({ body }) => body)) pull(spot, -6, 1.6 * head.radius + 30);
      pull({ x: 0, y: 0 }, 4 * (Math.hypot(head.x, head.y) / borderRadius) ** 4, Infinity);

      const scale = 150 / Math.hypot(x, y);
      const [clientX, clientY] = [innerWidth / 2 + x * scale, innerHeight / 2 + y * scale];
      dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX, clientY }));
    }, 80);
  });
}
