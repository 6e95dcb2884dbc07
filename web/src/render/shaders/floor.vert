// Covers the screen, and tints it by place so that parts of the arena differ.
in vec4 aBorder;  // half width, half height, 1 if round, 1 if the camera follows a snake
out vec4 vPlace;  // in the world, and on the screen
out vec4 vBorder;
out vec3 vTint;
out vec4 vAlarm;  // the offset from the camera, how near it is to the border (0 to 1), seconds

const float ALARM_UNITS = 520.0;

void main() {
  vec2 world = uView.xy + corner() * uView.zw;
  vPlace = vec4(world, corner());
  vBorder = vec4(aBorder.xyz, uFrame.y);
  vec2 room = aBorder.xy - abs(uView.xy);
  float clear = mix(min(room.x, room.y), aBorder.x - length(uView.xy), aBorder.z);
  float alarm = aBorder.w * (1.0 - smoothstep(60.0, ALARM_UNITS, clear));
  vAlarm = vec4(world - uView.xy, alarm, waveSeconds());
  float drift = 0.5 + 0.25 * (sin(world.x * 0.0009) + sin(world.y * 0.0011));
  vTint = mix(vec3(0.07, 0.23, 0.35), vec3(0.17, 0.17, 0.42), drift);
  gl_Position = project(world);
}
