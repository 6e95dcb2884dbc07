// A thin line round a capsule.
in vec4 vSpot;
in vec3 vColour;

void main() {
  float away = length(vec2(max(abs(vSpot.x) - vSpot.z, 0.0), vSpot.y));
  finalColor = vec4(vColour, 1.0) * inside(abs(away - vSpot.w) - 0.6, 1.0);
}
