// Maps world units to the screen.
import { Header } from "../core/scene";

export class Camera {
  x = 0;
  y = 0;
  widthPx = 1;
  heightPx = 1;
  pixelsPerUnit = 1;
  /** Half of the visible world, in units. */
  halfWidth = 1;
  halfHeight = 1;

  resize(widthPx: number, heightPx: number): void {
    this.widthPx = widthPx;
    this.heightPx = heightPx;
  }

  /** The longer side spans the view that the server sends, so no window shows more than another. */
  follow(header: Float32Array): void {
    this.x = header[Header.cameraX];
    this.y = header[Header.cameraY];
    this.pixelsPerUnit = Math.max(this.widthPx, this.heightPx) / (2 * header[Header.viewHalf]);
    this.halfWidth = this.widthPx / 2 / this.pixelsPerUnit;
    this.halfHeight = this.heightPx / 2 / this.pixelsPerUnit;
  }

  screenX(worldX: number): number {
    return (worldX - this.x + this.halfWidth) * this.pixelsPerUnit;
  }

  screenY(worldY: number): number {
    return (worldY - this.y + this.halfHeight) * this.pixelsPerUnit;
  }

  sees(x: number, y: number, margin: number): boolean {
    return (
      Math.abs(x - this.x) < this.halfWidth + margin &&
      Math.abs(y - this.y) < this.halfHeight + margin
    );
  }
}
