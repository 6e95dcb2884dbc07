// Lays a quad over a head, turned so that x points ahead.
in vec3 aDisc;    // x, y, radius
in vec3 aLook;    // the heading, the wanted heading, the choice of eyes
out vec4 vSpot;   // offset in radii, a pixel in radii, the choice of eyes
out vec4 vAims;   // where the pupils look, where the light is

void main() {
  vec2 ahead = vec2(cos(aLook.x), sin(aLook.x));
  mat2 toWorld = mat2(ahead, -ahead.y, ahead.x);
  float glance = aLook.y - aLook.x;
  vSpot = vec4(corner() * 1.1, uFrame.y / aDisc.z, aLook.z);
  vAims = vec4(cos(glance), sin(glance), vec2(-0.57, -0.82) * toWorld);
  gl_Position = project(aDisc.xy + toWorld * vSpot.xy * aDisc.z);
}
