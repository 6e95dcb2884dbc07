// A hat from the atlas: all of it, or only what lies on its wearer's head and neck.
in vec4 vSpot;
in vec4 vNeck;
in float vOnWearer;
uniform sampler2D uHats;

float fromLine(vec2 at, vec2 start, vec2 end) {
  vec2 line = end - start;
  float share = clamp(dot(at - start, line) / max(dot(line, line), 1e-4), 0.0, 1.0);
  return distance(at, start + share * line);
}

void main() {
  float away = min(fromLine(vSpot.zw, vec2(0.0), vNeck.xy), fromLine(vSpot.zw, vNeck.xy, vNeck.zw));
  // It fades out with the body's shadow, which would otherwise show as a seam.
  float shown = 1.0 - vOnWearer * smoothstep(1.1, 1.4, away);
  finalColor = texture(uHats, vSpot.xy) * shown;
}
