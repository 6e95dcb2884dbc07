// The scaled floor, darker towards the screen's corners, and the border with the waste beyond it.
in vec4 vPlace;
in vec4 vBorder;
in vec3 vTint;
in vec4 vAlarm;
uniform sampler2D uTile;

const vec2 TILE_UNITS = vec2(176.0, 88.0);
const vec3 DANGER = vec3(1.0, 0.25, 0.38);

void main() {
  float relief = texture(uTile, vPlace.xy / TILE_UNITS).r;
  vec3 colour = vTint * relief * (1.1 - 0.24 * dot(vPlace.zw, vPlace.zw));

  vec2 past = abs(vPlace.xy) - vBorder.xy;
  float beyond = mix(max(past.x, past.y), length(vPlace.xy) - vBorder.x, vBorder.z);
  if (beyond > -320.0) {
    float pixel = vBorder.w;
    float stripe = inside(abs(mod(vPlace.x + vPlace.y, 96.0) - 48.0) - 24.0, 2.0 * pixel);
    // The stretch that the snake is nearing flares, and sends ripples towards it.
    float alarm = vAlarm.z * (0.25 + 0.75 * falloff(length(vAlarm.xy) / 1400.0));
    float ripple = 0.5 + 0.5 * sin(0.075 * beyond + 7.0 * vAlarm.w);
    colour += DANGER * alarm * falloff(-beyond / 320.0) * (0.3 + 0.3 * relief * ripple);
    vec3 waste = DANGER * (0.13 + 0.035 * stripe + alarm * (0.1 + 0.2 * stripe));
    colour = mix(waste, colour, inside(beyond, pixel));
    float away = abs(beyond - 3.0);
    colour += DANGER * (0.2 * falloff(away / 220.0) + (0.5 + alarm) * falloff(away / 30.0));
    colour = mix(colour, vec3(1.0, 0.82, 0.84), inside(away - 3.0, pixel));
  }
  finalColor = vec4(colour, 1.0);
}
