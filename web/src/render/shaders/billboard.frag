// A part of a texture, as it is.
in vec3 vSpot;
uniform sampler2D uPicture;

void main() {
  finalColor = texture(uPicture, vSpot.xy) * vSpot.z;
}
