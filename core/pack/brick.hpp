#pragma once

#include "core/pack/brick_kinds.hpp"
#include "core/pack/power_ups.hpp"

#include <cstdint>
#include <optional>

namespace brickyard {

/// What falls from a brick when it breaks.
struct BrickDrop {
    enum class Mode : std::uint8_t { ByChance, Never, Always };

    Mode mode = Mode::ByChance;
    PowerUp powerUp = PowerUp::Wide; ///< Only for Always.

    static constexpr BrickDrop never() { return {Mode::Never}; }
    static constexpr BrickDrop always(PowerUp powerUp) { return {Mode::Always, powerUp}; }
    bool operator==(const BrickDrop&) const = default;
};

/// One sort of brick: an entry of a level's legend.
struct Brick {
    BrickKind kind = BrickKind::Normal;
    int hp = 1;
    std::optional<Color> color; ///< Absent: the theme's.
    BrickDrop drop;
    std::optional<int> points; ///< Absent: the rule set's.

    bool operator==(const Brick&) const = default;
};

} // namespace brickyard
