#pragma once

#include "core/pack/color.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace brickyard {

/// Game hashes and seeded drops depend on these numbers, so a new power-up goes last.
enum class PowerUp : std::uint8_t {
    Wide,
    Slow,
    Multiball,
    Laser,
    Points200,
    Points500,
    Points1000,
    Points2000,
    Points5000,
    Points10000,
    ExtraBall,
    Floor,
    Piercing,
    ExplosiveBall,
    ExtraLife,
    Sticky,
    GoodMagnet,
    Joker,
    GoldShower,
    MoreTime,
    Surprise,
    Reset,
    Fast,
    Freeze,
    Narrow,
    Chaos,
    Ghost,
    Darkness,
    BadMagnet,
    WeakBall,
};
inline constexpr int powerUpCount = 30;

/// Whether a player wants it. Each is drawn in a shape of its own.
enum class Favor : std::uint8_t { Good, Neutral, Bad };

/// Of the power-ups in one group, only the newest runs.
enum class RivalGroup : std::uint8_t { None, BallPower, BallSpeed, Magnet };

struct PowerUpInfo {
    PowerUp id;
    std::string_view name; ///< As in a pack file.
    std::string_view label;
    std::string_view badge; ///< Up to three ASCII characters, drawn on the drop and on its brick.
    Color color;
    Favor favor;
    std::string_view help;
    double seconds = 0; ///< How long it runs unless the rules say otherwise; 0 if it acts at once.
    RivalGroup rivals = RivalGroup::None;
    int points = 0;
};

/// In the order of the enum.
extern const std::array<PowerUpInfo, powerUpCount> powerUps;

inline const PowerUpInfo& infoOf(PowerUp powerUp) {
    return powerUps[static_cast<int>(powerUp)];
}

/// One value for each power-up.
template <typename Value>
struct PerPowerUp {
    std::array<Value, powerUpCount> values{};

    Value& operator[](PowerUp powerUp) { return values[static_cast<int>(powerUp)]; }
    const Value& operator[](PowerUp powerUp) const { return values[static_cast<int>(powerUp)]; }
    bool operator==(const PerPowerUp&) const = default;
};

} // namespace brickyard
