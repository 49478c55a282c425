#pragma once

#include "core/pack/color.hpp"
#include "core/pack/power_ups.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace brickyard {

enum class BrickKind : std::uint8_t { Normal, Steel, Stone, Chaos, Explosive, Regenerating, Growing, Hidden, Empty };
inline constexpr int brickKindCount = 9;

struct BrickKindInfo {
    BrickKind id;
    std::string_view name; ///< As in a pack file.
    std::string_view label;
    std::string_view help;
};

/// In the order of the enum.
extern const std::array<BrickKindInfo, brickKindCount> brickKinds;

inline const BrickKindInfo& infoOf(BrickKind kind) {
    return brickKinds[static_cast<int>(kind)];
}

/// Whether an ordinary ball breaks it, and so whether it must go before the level is cleared.
constexpr bool isBreakable(BrickKind kind) {
    return kind != BrickKind::Steel && kind != BrickKind::Stone && kind != BrickKind::Chaos && kind != BrickKind::Empty;
}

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
