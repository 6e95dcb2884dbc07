// Covers the screen, and tints it by place so that parts of the arena differ.
in vec3 aBorder;  // half width, half height, 1 if round
out vec4 vPlace;  // in the world, and on the screen
out vec4 vBorder;
out vec3 vTint;

void main() {
  vec2 world = uView.xy + aCorner * uView.zw;
  vPlace = vec4(world, aCorner);
  vBorder = vec4(aBorder, uFrame.y);
  float drift = 0.5 + 0.25 * (sin(world.x * 0.0009) + sin(world.y * 0.0011));
  vTint = mix(vec3(0.07, 0.23, 0.35), vec3(0.17, 0.17, 0.42), drift);
  gl_Position = project(world);
}
