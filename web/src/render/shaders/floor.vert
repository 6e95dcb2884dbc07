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
  vTint = mix(vec3(0.06, 0.19, 0.29), vec3(0.15, 0.14, 0.35), drift);
  gl_Position = project(world);
}
