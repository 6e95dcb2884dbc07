// A star of five points, one of them along x. Gives the distance past its edge.
float pastStar(vec2 at, float radius) {
  // Folded into one half of one point.
  float turn = abs(mod(atan(at.y, at.x + 1e-5) + 0.6283, 1.2566) - 0.6283);
  vec2 arm = length(at) * vec2(cos(turn), sin(turn));
  return dot(arm - vec2(radius, 0.0), vec2(0.44, 0.898));
}

