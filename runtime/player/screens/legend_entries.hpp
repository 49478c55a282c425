#pragma once

#include "runtime/scene/painter.hpp"

namespace brickyard {

using LegendPicture = std::function<void(const Painter&, const Box&)>;

struct LegendLine {
    std::string label;
    std::string help;
    LegendPicture picture;
};

struct LegendSection {
    std::string_view title;
    std::vector<LegendLine> entries;
};

/// What the pack holds or can drop, then its channels, and then all else that there is.
std::vector<LegendSection> legendSectionsOf(const Pack& pack);

} // namespace brickyard
