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
    std::uint8_t channel = 1;  ///< From 1, for a kind that has one.
    bool open = false;         ///< A gate that is gone until its channel is on.
    bool goal = false;         ///< A level that has goals is cleared when they are broken.
    double every = 0;          ///< Its drop falls this often, in seconds, while it stands. 0: only when it breaks.

    bool operator==(const Brick&) const = default;
};

constexpr bool canRepeatDrop(const Brick& brick) {
    return isSolid(brick.kind) && brick.drop.mode == BrickDrop::Mode::Always;
}

/// Without the wiring that means nothing for its kind, which no file holds and no game reads.
constexpr Brick tidied(Brick brick) {
    brick.channel = hasChannel(brick.kind) ? brick.channel : 1;
    brick.open = brick.open && infoOf(brick.kind).wiring == Wiring::Opens;
    brick.goal = brick.goal && isBreakable(brick.kind);
    brick.every = canRepeatDrop(brick) ? brick.every : 0;
    return brick;
}

/// Whether it has a channel, is a goal or drops again and again.
constexpr bool isWired(const Brick& brick) {
    return hasChannel(brick.kind) || tidied(brick).goal || tidied(brick).every > 0;
}

} // namespace brickyard
