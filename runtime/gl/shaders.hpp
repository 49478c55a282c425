#pragma once

#include <array>

// Valid as GLSL 3.30 and as GLSL ES 3.00. A software rasteriser runs every branch for every pixel, so large areas have
// small programs of their own. The inputs are the members of Canvas::Sprite.
// editor/cli/picture/rasterizer.cpp does the same without GL, and a test holds the two together.

namespace brickyard::shaders {

#ifdef __EMSCRIPTEN__
inline constexpr const char* version = "#version 300 es\nprecision highp float;\nprecision highp int;\n";
#else
inline constexpr const char* version = "#version 330 core\n";
#endif

inline constexpr const char* vertex = R"(
layout(location = 0) in vec4 a_box;
layout(location = 1) in vec4 a_pose;
layout(location = 2) in vec4 a_details;
layout(location = 3) in vec4 a_first;
layout(location = 4) in vec4 a_second;
layout(location = 5) in vec4 a_third;
#ifdef FREE
layout(location = 6) in vec2 a_bend;
flat out vec4 v_bend;
flat out vec2 v_down;
#endif
uniform vec4 u_viewport;
out vec4 v_place;
flat out vec3 v_size;
flat out vec4 v_details, v_first, v_second, v_third;

void main() {
    vec2 side = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 reach = a_box.zw;
#ifdef FREE
    v_down = a_pose.xy;
    v_bend = vec4(0.0);
    if (a_bend.x > 0.0) {
        float angle = a_box.z / a_bend.x;
        vec2 end = angle > 3.15 ? vec2(0.0, -1.0) : vec2(sin(angle), cos(angle));
        v_bend = vec4(a_bend.x, angle > 3.15 ? -1e6 : a_bend.y, end);
        reach.x = (a_bend.x + a_box.w) * (end.y > 0.0 ? end.x : 1.0);
        if (side.y > 0.0)
            reach.y = a_bend.x * (1.0 - end.y) + a_box.w * abs(end.y);
    }
#endif
    vec2 local = side * (reach + a_pose.z);
    vec2 pixel = a_box.xy + local.x * vec2(a_pose.y, -a_pose.x) + local.y * a_pose.xy;
    v_place = vec4(local, pixel);
    v_size = vec3(a_box.zw, a_pose.w);
    v_details = a_details;
    v_first = a_first;
    v_second = a_second;
    v_third = a_third;
    gl_Position = vec4(((pixel - u_viewport.xy) / u_viewport.zw * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
)";

inline constexpr const char* fragmentStart = R"(
in vec4 v_place;
flat in vec3 v_size;
flat in vec4 v_details, v_first, v_second, v_third;
uniform sampler2D u_texture;
out vec4 color;

float bayer2(vec2 cell) { return fract(cell.x * 0.5 + cell.y * 0.75) * 4.0; }
// The 4x4 Bayer threshold of a cell, between 0 and 1.
float bayer(vec2 cell) {
    vec2 coarse = floor(cell * 0.5);
    return (bayer2(cell - coarse * 2.0) * 4.0 + bayer2(mod(coarse, 2.0)) + 0.5) / 16.0;
}
)";

inline constexpr const char* shapes = R"(
#ifdef FREE
flat in vec4 v_bend; // The radius, the end's gap, and the sine and cosine of half the angle.
flat in vec2 v_down;

vec2 unturned(vec2 onScreen) { return vec2(dot(onScreen, vec2(v_down.y, -v_down.x)), dot(onScreen, v_down)); }

float glyphTexel(vec2 at) {
    vec2 within = step(0.0, at) * step(at + 0.5, 2.0 * v_size.xy);
    return texelFetch(u_texture, ivec2(v_details.xy + at * within + 0.5), 0).r * within.x * within.y;
}
float glyph(vec2 at) {
    vec2 first = floor(at - 0.5);
    vec2 share = at - 0.5 - first;
    return mix(mix(glyphTexel(first), glyphTexel(first + vec2(1.0, 0.0)), share.x),
               mix(glyphTexel(first + vec2(0.0, 1.0)), glyphTexel(first + 1.0), share.x), share.y);
}

// Where a point would lie if the box were straight.
vec2 unbent(vec2 local) {
    if (v_bend.x <= 0.0)
        return local;
    vec2 spoke = vec2(abs(local.x), v_bend.x - local.y);
    float radius = length(spoke);
    float pastEnd = spoke.x * v_bend.w - spoke.y * v_bend.z;
    if (dot(spoke, v_bend.zw) < 0.0)
        pastEnd = pastEnd > 0.0 ? radius : -radius;
    float along = max(v_size.x + pastEnd + v_bend.y, 0.0);
    return vec2(local.x < 0.0 ? -along : along, v_bend.x - radius);
}
#else
vec2 unturned(vec2 onScreen) { return onScreen; }
float glyph(vec2 at) { return texelFetch(u_texture, ivec2(v_details.xy + at), 0).r; }
vec2 unbent(vec2 local) { return local; }
#endif

void main() {
    vec2 size = v_size.xy;
    vec2 local = v_place.xy;
    if (v_size.z < 0.0) {
        color = v_first * glyph(local + size);
        return;
    }
    vec2 cell = floor(v_place.zw / max(v_size.z, 1.0));
    vec2 cellMiddle = unbent(local + unturned((cell + 0.5) * v_size.z - v_place.zw));
    local = unbent(local);
    float corner = v_details.x;
    // A dither's round outline follows its cells. A square one keeps its place, or the gaps would be uneven.
    if (v_size.z > 0.0 && corner != 0.0 && v_details.y == 0.0)
        local = cellMiddle;
    vec2 gap = abs(local) - size + max(corner, 0.0);
    float outside = length(max(gap, 0.0)) + min(max(gap.x, gap.y), 0.0) - max(corner, 0.0);
    if (corner < 0.0)
        outside = max(outside, (gap.x + gap.y - corner) * 0.7071);
    float covered = clamp(0.5 - outside, 0.0, 1.0);

    if (v_size.z > 0.0) {
        float lit = 1.0 - dot(cellMiddle / size, unturned(vec2(0.42, 0.52)));
        float threshold = bayer(cell);
        vec2 scrambled = fract(cell * vec2(0.1031, 0.0973));
        scrambled += dot(scrambled, scrambled.yx + 33.33);
        float noise = fract((scrambled.x + scrambled.y) * scrambled.x);
        color = lit - 1.2 > threshold ? v_third : (lit * 1.15 > threshold ? v_first : v_second);
        color *= (v_details.y > 0.0 ? covered : step(outside, 0.0)) * step(v_details.w, noise);
        return;
    }
    color = mix(v_first, v_second, clamp(local.y / size.y * 0.5 + 0.5, 0.0, 1.0));
    float outline = clamp(outside + v_details.y + 0.5, 0.0, 1.0) * min(v_details.y * 4.0, 1.0);
    color = mix(color, v_third, outline) * covered;
    // The outline itself keeps the designer's colour.
    float shine = max(1.0 - abs(outside) / max(v_details.z, 0.01), 0.0);
    color.rgb += v_third.rgb * (shine * shine * shine * v_details.w * (1.0 - outline * covered));
}
)";

inline constexpr const char* wash = R"(
void main() {
    vec2 cell = floor(v_place.zw / max(v_size.z, 1.0));
    vec2 away = (cell * max(v_size.z, 1.0) - v_details.xy) * v_details.zw;
    float lit = max(1.0 - dot(away, away), 0.0);
    lit *= lit;
    // Without cells, the same thresholds hide the bands of a dark gradient.
    float steps = v_size.z > 0.0 ? 2.0 : 48.0;
    lit = floor(lit * steps + bayer(cell)) / steps;
    color = mix(v_first, v_second, v_place.y / v_size.y * 0.5 + 0.5) + v_third * lit;
}
)";

inline constexpr const char* mosaic = R"(
void main() {
    vec2 grid = v_details.yz;
    vec2 at = clamp(v_place.xy / v_size.xy * 0.5 + 0.5, 0.0, 0.99999) * grid;
    int index = int(v_details.x) + int(at.y) * int(grid.x) + int(at.x);
    // Cells of a few pixels get a faint seam.
    vec2 cellSize = 2.0 * v_size.xy / grid;
    vec2 seam = step(fract(at) * cellSize, vec2(1.0)) * step(3.5, cellSize);
    color = texelFetch(u_texture, ivec2(index & 1023, index >> 10), 0) * (1.0 - 0.3 * max(seam.x, seam.y));
}
)";

struct Source {
    const char* fragment;
    const char* defines = "";
};

/// In the order of Canvas::Program.
inline constexpr std::array<Source, 4> programs = {{{shapes}, {wash}, {mosaic}, {shapes, "#define FREE\n"}}};

} // namespace brickyard::shaders
