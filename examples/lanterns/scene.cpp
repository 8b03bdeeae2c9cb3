#include "scene.hpp"

#define GL_GLEXT_PROTOTYPES
#define GLFW_INCLUDE_GLCOREARB
#include <GLFW/glfw3.h>

#include <cmath>
#include <cstdio>
#include <numbers>
#include <vector>

namespace {

enum Part { sky, stone, shadow, lantern };

const char* const shared_source = R"(#version 330 core
const int sky = 0, stone = 1, shadow = 2, lantern = 3;
const vec3 sun = normalize(vec3(0.11, 0.17, 1));
const vec2 lens = vec2(16.0 / 9, 1) * 0.62;
uniform int part;
uniform vec3 eye;
uniform vec2 angles;
uniform vec4 placed;   // A lantern's position and turn.
uniform vec4 lamps[5]; // Their positions and strengths.
mat3 about_y(float a) { return mat3(cos(a), 0, -sin(a), 0, 1, 0, sin(a), 0, cos(a)); }
mat3 about_x(float a) { return mat3(1, 0, 0, 0, cos(a), -sin(a), 0, sin(a), cos(a)); }
)";

const char* const vertex_source = R"(
layout(location = 0) in vec3 corner;
out vec3 at;
void main() {
  mat3 view = about_y(angles.x) * about_x(angles.y);
  if (part == sky) {
    at = eye + view * vec3(corner.xy * lens, 1);
    gl_Position = vec4(corner.xy, 0, 1);
    return;
  }
  at = part == lantern ? about_y(placed.w) * corner + placed.xyz : corner;
  if (part == shadow) at -= sun * at.y / sun.y;
  vec3 seen = (at - eye) * view;
  gl_Position = vec4(seen.xy / lens, seen.z - 0.2, seen.z);
})";

const char* const fragment_source = R"(
in vec3 at;
out vec4 color;
float noise(vec2 p) { return fract(sin(dot(p, vec2(12.99, 78.23))) * 43758.5); }
vec3 air(vec3 ray) {
  float up = max(ray.y, 0), near_sun = max(dot(ray, sun), 0);
  vec3 low = mix(vec3(0.55, 0.3, 0.5), vec3(1, 0.56, 0.36), pow(near_sun, 3));
  return mix(low, vec3(0.07, 0.08, 0.25), 1 - exp(-3.4 * up)) + vec3(1, 0.6, 0.3) * pow(near_sun, 70) * 0.5;
}
vec3 lamplight(vec3 p, vec3 normal) {
  float sum = 0;
  for (int i = 0; i < 5; ++i) {
    vec3 to = lamps[i].xyz - p;
    sum += lamps[i].w * max(dot(normal, normalize(to)), 0) / (1 + dot(to, to));
  }
  return vec3(0.25, 0.95, 0.85) * sum;
}
vec3 ground(vec3 p, float sunlit) {
  vec2 edge = abs(fract(p.xz / 2) - 0.5);
  float joint = smoothstep(0.485 - fwidth(p.z + p.x) * 0.3, 0.5, max(edge.x, edge.y));
  float shade = (0.85 + 0.25 * noise(floor(p.xz / 2))) * (1 - 0.3 * joint);
  return shade * (vec3(0.13, 0.12, 0.25) + sunlit * vec3(0.3, 0.15, 0.06) + lamplight(p, vec3(0, 1, 0)));
}
void main() {
  vec3 ray = normalize(at - eye), p = at, lit;
  vec3 normal = normalize(cross(dFdy(at), dFdx(at)));
  if (part == sky) {
    p = eye + ray * eye.y / max(-ray.y, 0.001);
    lit = ground(p, 1);
  } else if (part == shadow) {
    lit = ground(p, 0);
  } else if (part == lantern) {
    lit = mix(vec3(0.1, 0.75, 0.75), vec3(0.85, 1, 0.95), pow(abs(dot(normal, ray)), 3));
  } else {
    lit = vec3(0.17, 0.14, 0.28) * (1 + 0.25 * normal.x + 0.06 * p.y) + lamplight(p, normal) +
          vec3(0.85, 0.42, 0.2) * max(dot(normal, sun) + 0.15, 0);
  }
  color = vec4(mix(air(ray), lit, exp(-pow(distance(p, eye) / 48, 2))), 1);
  if (part == sky) color.rgb += vec3(0.6, 0.6, 0.45) * smoothstep(0.9984, 0.9987, dot(ray, sun));
})";

constexpr int pillars = 12;
constexpr float pillar_turn = 2 * std::numbers::pi_v<float> / pillars;
constexpr int sky_corners = 3;
constexpr int lantern_corners = 24;

Point on_ring(float angle, float radius, float height) {
  return {radius * std::sin(angle), height, radius * std::cos(angle)};
}

float pillar_angle(int index) { return (static_cast<float>(index) + 0.5f) * pillar_turn; }

void add_box(std::vector<Point>& corners, Point middle, Point half, float turn) {
  // The bits of each number say on which side of x, y and z a corner is.
  for (const int bits : {0, 1, 3, 0, 3, 2, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                         2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 3, 7, 1, 7, 5}) {
    const float x = bits & 1 ? half.x : -half.x;
    const float z = bits & 4 ? half.z : -half.z;
    corners.push_back({middle.x + x * std::cos(turn) + z * std::sin(turn),
                       middle.y + (bits & 2 ? half.y : -half.y),
                       middle.z - x * std::sin(turn) + z * std::cos(turn)});
  }
}

// The sky's one triangle, a lantern, and the stones.
std::vector<Point> make_corners() {
  std::vector<Point> corners{{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}};
  for (const float side : {0.0f, 3.0f, 6.0f, 9.0f}) {
    for (const float tip : {-0.5f, 0.5f}) {
      corners.insert(corners.end(), {on_ring(side * pillar_turn, 0.28f, 0),
                                     on_ring((side + 3) * pillar_turn, 0.28f, 0),
                                     {0, tip, 0}});
    }
  }
  for (int i = 0; i < pillars; ++i) {
    const float angle = pillar_angle(i);
    add_box(corners, on_ring(angle, 9, 2), {0.55f, 2, 0.4f}, angle);
    add_box(corners, on_ring(angle, 9, 0.15f), {0.75f, 0.15f, 0.6f}, angle);
    const float between = angle + pillar_turn / 2;
    if (i % 2 == 1) add_box(corners, on_ring(between, 8.7f, 4.3f), {3.1f, 0.3f, 0.6f}, between);
    const auto height = static_cast<float>(2 + i * 7 % 5);
    add_box(corners, on_ring(angle * 1.9f, 34 + height, height), {1.2f, height, 1.2f}, height);
  }
  return corners;
}

void attach_shader(GLuint program, GLenum kind, const char* source) {
  const GLuint shader = glCreateShader(kind);
  const std::array sources{shared_source, source};
  glShaderSource(shader, 2, sources.data(), nullptr);
  glCompileShader(shader);
  std::array<char, 1024> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  std::fputs(log.data(), stderr);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

}  // namespace

Scene::Scene() : program_(glCreateProgram()) {
  attach_shader(program_, GL_VERTEX_SHADER, vertex_source);
  attach_shader(program_, GL_FRAGMENT_SHADER, fragment_source);
  glLinkProgram(program_);

  const std::vector<Point> corners = make_corners();
  stone_corners_ = static_cast<int>(corners.size()) - sky_corners - lantern_corners;
  GLuint buffer = 0;
  glGenVertexArrays(1, &vertices_);
  glBindVertexArray(vertices_);
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners.size() * sizeof(Point)),
               corners.data(), GL_STATIC_DRAW);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(0);
}

void Scene::draw(const Camera& camera, float seconds, unsigned taken) const {
  const auto uniform = [this](const char* name) { return glGetUniformLocation(program_, name); };
  const auto draw_part = [&](Part part, int first, int count) {
    glUniform1i(uniform("part"), part);
    glDrawArrays(GL_TRIANGLES, first, count);
  };
  std::vector<float> lamps;
  for (std::size_t i = 0; i < lanterns.size(); ++i) {
    const Point at = lanterns[i];
    lamps.insert(lamps.end(), {at.x, at.y, at.z, taken >> i & 1 ? 0.0f : 1.7f});
  }
  glUseProgram(program_);
  glBindVertexArray(vertices_);
  glUniform3f(uniform("eye"), camera.at.x, camera.at.y, camera.at.z);
  glUniform2f(uniform("angles"), camera.yaw, camera.pitch);
  glUniform4fv(uniform("lamps"), lanterns.size(), lamps.data());

  // The ground is part of the sky's picture, and the shadows are the stones laid flat on it.
  glDisable(GL_DEPTH_TEST);
  draw_part(sky, 0, sky_corners);
  draw_part(shadow, sky_corners + lantern_corners, stone_corners_);

  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  draw_part(stone, sky_corners + lantern_corners, stone_corners_);
  for (std::size_t i = 0; i < lanterns.size(); ++i) {
    if (taken >> i & 1) continue;
    const Point at = lanterns[i];
    glUniform4f(uniform("placed"), at.x, at.y + 0.1f * std::sin(2 * seconds + at.x), at.z, seconds);
    draw_part(lantern, sky_corners, lantern_corners);
  }
}

bool Scene::is_free(Point at) {
  for (int i = 0; i < pillars; ++i) {
    const Point pillar = on_ring(pillar_angle(i), 9, 0);
    if (std::hypot(at.x - pillar.x, at.z - pillar.z) < 1.1f) return false;
  }
  return std::hypot(at.x, at.z) < 25;
}
