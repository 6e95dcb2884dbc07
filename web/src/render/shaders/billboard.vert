// Stands a picture on its foot.
in vec4 aBox;    // the middle of the foot, width, height
in vec2 aLook;   // tilt, opacity
in vec4 aPatch;  // of the texture: left, top, width, height
out vec3 vSpot;  // in the texture, and the opacity

void main() {
  vec2 share = 0.5 + 0.5 * corner();
  vec2 across = vec2(cos(aLook.x), sin(aLook.x));
  vec2 offset = mat2(across, -across.y, across.x) * ((share - vec2(0.5, 1.0)) * aBox.zw);
  vSpot = vec3(aPatch.xy + share * aPatch.zw, aLook.y);
  gl_Position = project(aBox.xy + offset);
}
