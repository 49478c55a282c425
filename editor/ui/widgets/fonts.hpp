#pragma once

#include "editor/ui/widgets/style.hpp"

#include <array>
#include <list>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace brickyard::ui {

/// The interface's faces. Characters beyond Latin-1 are added as they turn up, from the system's fonts if need be.
class Fonts {
public:
    /// A line that the system has shaped and drawn.
    struct ShapedLine {
        unsigned texture = 0;
        ImVec2 size;
        float baseline = 0;
    };

    Fonts() = default;
    ~Fonts() { forgetShapedLines(); }
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// The text's characters are there from the next frame on.
    void need(std::string_view text);
    void need(int character);
    bool stale() const { return m_stale; }
    /// Between frames.
    void prepare(float scale);
    ImFont* face(Face face) const { return m_faces[static_cast<int>(face)]; }

    /// Null unless the text is in a script that ImGui cannot lay out: one that joins, reorders or runs right to left.
    const ShapedLine* shaped(std::string_view text, float fontSize);

private:
    struct Fallback {
        std::string_view data;
        int index = 0;
        float heightPerEm = 1;
        std::vector<ImWchar> ranges = {0};
    };

    void addFallbackFor(int character);
    void build();
    void forgetShapedLines();

    float m_scale = 0;
    bool m_stale = true;
    std::set<int> m_known;
    std::vector<int> m_new;
    std::vector<ImWchar> m_ranges = {0x20,   0x7e,   0xa0,   0xff,   0x2013, 0x2026, 0x2190,
                                     0x2193, 0x2212, 0x2212, 0xfffd, 0xfffd, 0};
    std::vector<ImWchar> m_iconRanges;
    std::list<Fallback> m_fallbacks;
    std::array<ImFont*, 4> m_faces = {};
    std::map<std::pair<int, std::string>, ShapedLine> m_shaped;
};

} // namespace brickyard::ui
