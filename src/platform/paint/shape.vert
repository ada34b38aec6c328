#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying vec2 point;
varying vec4 color;
varying vec4 box;
varying float kind;

void main() {
  gl_Position = vec4(position.xy, 0.0, 1.0);
  kind = position.z;
  point = texcoord;
  color = color0 / 255.0;
  box = normal;
}
