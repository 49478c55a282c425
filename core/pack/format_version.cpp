#include "core/pack/format_version.hpp"

#include <algorithm>

namespace brickyard {
namespace {

bool savesWiring(const BrickGrid& grid) {
    const auto legend = grid.legend();
    const auto wired = [](const LegendEntry& entry) { return isWired(entry.brick); };
    if (std::none_of(legend.begin(), legend.end(), wired))
        return false;
    return std::any_of(legend.begin(), legend.end(),
                       [&](const LegendEntry& entry) { return wired(entry) && !entry.symbol.empty(); }) ||
           std::any_of(grid.cells().begin(), grid.cells().end(),
                       [&](SortId sort) { return sort != noBrick && wired(legend[sort - 1]); });
}

bool needsVersion2(const Level& level) {
    return !level.pieces.empty() || (level.generator && level.generator->version > 1) || savesWiring(level.grid);
}

} // namespace

int formatVersionOf(const Pack& pack) {
    const bool newEndless = pack.endless && pack.endless->version > 1;
    return newEndless || std::any_of(pack.levels.begin(), pack.levels.end(), needsVersion2) ? 2 : 1;
}

} // namespace brickyard
