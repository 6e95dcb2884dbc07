// The GPU's copy of an array of vertices or indices.

export class GpuBuffer {
  private readonly handle: WebGLBuffer;
  private capacity = 0;

  /** `target` is ARRAY_BUFFER or ELEMENT_ARRAY_BUFFER. It is left bound there. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly target: GLenum,
  ) {
    this.handle = gl.createBuffer();
    gl.bindBuffer(target, this.handle);
  }

  /** Copies the elements from `start` up to `end`, or all of an array that has outgrown it. */
  upload(array: Float32Array | Uint32Array, start: number, end: number): void {
    const { gl, target } = this;
    gl.bindBuffer(target, this.handle);
    if (array.length > this.capacity) {
      gl.bufferData(target, array, gl.DYNAMIC_DRAW);
      this.capacity = array.length;
    } else if (end > start) {
      gl.bufferSubData(target, start * array.BYTES_PER_ELEMENT, array, start, end - start);
    }
  }
}
