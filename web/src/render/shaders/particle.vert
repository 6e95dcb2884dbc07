// Places a particle by its age. Under reduced motion it stays where it was emitted, and only fades.
in vec4 aPath;    // where it starts, and how far it goes
in vec4 aShape;   // first and last size, facing, spin
in vec4 aLife;    // when it was born, seconds of life, shape, colour
out vec4 vSpot;   // offset in sizes, a pixel in sizes, shape
out vec4 vState;  // age from 0 to 1, a random share, seconds of flicker, opacity
out vec3 vColour;

const float CLOCK_PERIOD_SECONDS = 1256.63706;

void main() {
  float seconds = mod(uFrame.x - aLife.x, CLOCK_PERIOD_SECONDS);
  float age = seconds / aLife.y;
  if (age >= 1.0) {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    return;
  }
  float moved = mix(0.7, age * (2.0 - age), uFrame.z);
  float size = mix(aShape.x, aShape.y, moved);
  float facing = aShape.z + aShape.w * moved;
  vec2 ahead = vec2(cos(facing), sin(facing));
  float opacity = min(3.0 * (1.0 - age), 1.0) * mix(min(4.0 * age, 0.8), 1.0, uFrame.z);

  vSpot = vec4(corner(), uFrame.y / size, aLife.z);
  vState = vec4(age, fract(dot(aPath.xy, vec2(0.731, 0.377))), seconds * uFrame.z, opacity);
  vColour = unpackColour(aLife.w);
  vec2 offset = mat2(ahead, -ahead.y, ahead.x) * corner() * size;
  gl_Position = project(aPath.xy + aPath.zw * moved + offset);
}
