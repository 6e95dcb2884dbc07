// Two eyes, each with a pupil and a glint.
in vec4 vSpot;
in vec4 vAims;

const vec3 INK = vec3(0.04, 0.05, 0.14);

#ifdef EXTENDED
vec4 styled(vec4 plain, vec2 spot);
#endif

void main() {
  vec2 spot = vSpot.xy - vec2(0.27, vSpot.y < 0.0 ? -0.47 : 0.47);
  float away = length(spot);
  vec2 pupil = spot - 0.14 * vAims.xy;

  vec3 colour = mix(vec3(1.0), vec3(0.76, 0.82, 0.95), smoothstep(0.2, 0.45, away));
  colour = mix(colour, INK, inside(length(pupil) - 0.25, vSpot.z));
  colour = mix(colour, vec3(1.0), inside(length(pupil - 0.11 * vAims.zw) - 0.075, vSpot.z));
  vec4 socket = vec4(INK, 1.0) * 0.5 * falloff((away - 0.41) / 0.14);
  finalColor = mix(socket, vec4(colour, 1.0), inside(away - 0.41, vSpot.z));
#ifdef EXTENDED
  finalColor = styled(finalColor, spot);
#endif
}
