// Stands a hat on a head. It is upright whichever way the snake goes, and tips back like the crown.
in vec4 aHead;   // x, y, radius, heading
in vec4 aNeck;   // two points down the neck
in vec3 aLook;   // the atlas's column and row, and 1 if only what lies on the wearer is drawn
out vec4 vSpot;  // in the atlas; from the head's centre, in radii
out vec4 vNeck;  // from the head's centre, in radii
out float vOnWearer;

// In radii. names.ts stands a name just above.
const float HALF_SIZE = 1.05;
const float LIFT = 1.55;
const float BLADES_LIFT = 0.5;

mat2 turn(float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

void main() {
  vec2 offset = corner() * HALF_SIZE;
  bool blades = aLook.x + aLook.y == 0.0;
  if (blades) {
    offset = turn(11.0 * waveSeconds()) * offset * vec2(0.95, 0.4) - vec2(0.0, BLADES_LIFT);
  }
  offset = turn(-0.2 * cos(aHead.w)) * (offset - vec2(0.0, LIFT));

  vSpot = vec4((aLook.xy + 0.5 + 0.5 * corner()) / float(ATLAS_SIDE), offset);
  vNeck = (aNeck - aHead.xyxy) / aHead.z;
  vOnWearer = aLook.z;
  gl_Position = project(aHead.xy + offset * aHead.z);
}
