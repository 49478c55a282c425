#pragma once

#include "core/base/geometry.hpp"
#include "core/pack/color.hpp"

#include <imgui.h>

/// ImGui works in framebuffer pixels here, as the renderer does, so a Camera's pixels are ImGui's.
namespace brickyard::ui {

namespace colors {
inline constexpr Color window = Color::hex(0x0f1117);
inline constexpr Color panel = Color::hex(0x171a22);
inline constexpr Color popup = Color::hex(0x1e222c);
inline constexpr Color field = Color::hex(0x262b37);
inline constexpr Color hover = Color::hex(0x323949);
inline constexpr Color border = Color::hex(0x2a303d);
inline constexpr Color text = Color::hex(0xe7eaf0);
inline constexpr Color faint = Color::hex(0x929bad);
inline constexpr Color accent = Color::hex(0x6d7cff);
inline constexpr Color accentSoft = Color::hex(0x2e3566); ///< Behind what is chosen.
inline constexpr Color good = Color::hex(0x46c98b);
inline constexpr Color warning = Color::hex(0xf2b347);
inline constexpr Color error = Color::hex(0xf4696f);
} // namespace colors

inline ImU32 packed(Color color, float opacity = 1) {
    return IM_COL32(color.red, color.green, color.blue, static_cast<int>(opacity * 255));
}

inline ImVec4 vec4(Color color, float opacity = 1) {
    return ImGui::ColorConvertU32ToFloat4(packed(color, opacity));
}

inline ImVec2 toImVec(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

inline Vec2 toVec(ImVec2 point) {
    return {point.x, point.y};
}

/// Of the last item.
inline Box itemBox() {
    return {ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y, ImGui::GetItemRectMax().x, ImGui::GetItemRectMax().y};
}

inline void fill(const Box& box, ImU32 color, float rounding = 0) {
    ImGui::GetWindowDrawList()->AddRectFilled(toImVec({box.left, box.top}), toImVec({box.right, box.bottom}), color,
                                              rounding);
}

inline void outline(const Box& box, ImU32 color, float rounding, float width) {
    ImGui::GetWindowDrawList()->AddRect(toImVec({box.left, box.top}), toImVec({box.right, box.bottom}), color, rounding,
                                        0, width);
}

/// A length at a display scale of 100%, in whole pixels of this display. Every fixed length goes through it.
float px(float length);

enum class Face : std::uint8_t { Body, Strong, Small, Title };

/// Sets the face until the end of the scope.
class FaceScope {
public:
    explicit FaceScope(Face face);
    ~FaceScope() { ImGui::PopFont(); }
    FaceScope(const FaceScope&) = delete;
    FaceScope& operator=(const FaceScope&) = delete;
};

/// Sets ImGui's colours and sizes for the display scale that px() uses.
void applyStyle();

} // namespace brickyard::ui
