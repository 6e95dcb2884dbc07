// A bead of light with a white heart.
in vec4 vSpot;
in vec4 vColour;

void main() {
  float away = length(vSpot.xy);
  float halo = 0.66 * falloff(away / vSpot.w);
  vec3 bead = mix(vColour.rgb, vec3(1.0), 0.08 + 0.8 * (1.0 - smoothstep(0.0, 0.85, away)));
  // A halo hides a little of what is under it, so that a heap of orbs keeps its colour.
  vec4 glow = vec4(vColour.rgb, 0.7) * halo;
  finalColor = mix(glow, vec4(bead, 1.0), inside(away - 1.0, vSpot.z + 0.12)) * vColour.a;
}
