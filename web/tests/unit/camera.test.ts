// How much of the world a window shows.
import { expect, test } from "vitest";
import { Header } from "../../src/core/scene";
import { Camera } from "../../src/render/camera";

test.each([
  [360, 640],
  [1280, 720],
  [15_360, 8640],
  [5000, 200],
])("a window of %i by %i sees exactly the view along its longer side", (width, height) => {
  const head = new Float32Array(Header.size);
  head[Header.cameraX] = 50;
  head[Header.cameraY] = -70;
  head[Header.viewHalf] = 800;
  const camera = new Camera();
  camera.resize(width, height);
  camera.follow(head);
  expect(Math.max(camera.halfWidth, camera.halfHeight)).toBeCloseTo(800);
  expect(camera.screenX(50)).toBeCloseTo(width / 2);
  expect(camera.screenY(-70 + camera.halfHeight)).toBeCloseTo(height);
});
