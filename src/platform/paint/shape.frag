#version 100
precision highp float;
varying vec2 point; // From the center of a box, in pixels; or a place in a texture.
varying vec4 color; // Premultiplied, so light is a colour with no opacity.
varying vec4 box; // Half width, half height, corner radius, then band width or blur.
varying float kind; // `Kind` in mod.rs.
uniform sampler2D Texture;
uniform sampler2D Pictures;

// How much of a Gaussian blur lies within `depth` deviations of an edge.
vec2 blurred(vec2 depth) {
  return 1.0 / (1.0 + exp(-1.702 * clamp(depth, -9.0, 9.0)));
}

void main() {
  if (kind > 3.5) {
    gl_FragColor = color * texture2D(Pictures, point, -0.4);
  } else if (kind > 2.5) {
    gl_FragColor = color * texture2D(Texture, point).a;
  } else if (kind > 1.5) {
    vec2 cover = blurred((box.xy - point) / box.w) - blurred((-box.xy - point) / box.w);
    // Fading the last trace to nothing hides the edge of the quad.
    gl_FragColor = color * max(cover.x * cover.y - 0.003, 0.0);
  } else {
    vec2 corner = abs(point) - box.xy + box.z;
    float depth = box.z - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
    float hollow = kind > 0.5 ? clamp(depth - box.w + 0.5, 0.0, 1.0) : 0.0;
    gl_FragColor = color * (clamp(depth + 0.5, 0.0, 1.0) - hollow);
  }
}
