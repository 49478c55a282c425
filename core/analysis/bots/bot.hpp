#pragma once

#include "core/sim/forecast.hpp"
#include "core/sim/replay.hpp"

#include <array>
#include <string_view>

namespace brickyard {

enum class Skill : std::uint8_t { Novice, Casual, Expert, Perfect };
inline constexpr std::array<std::string_view, 4> skillNames = {"novice", "casual", "expert", "perfect"};

/// What a bot keeps in mind between decisions.
struct BotMind {
    Random random;
    Tick actAt = 0; ///< When it next decides, unless one of `cues` brings that forward.
    std::uint32_t cues = 0;
    Landing aimedAt; ///< The landing that `aimX` is for.
    double aimX = 0;
    std::uint64_t dropSeed = 0;
};

/// Plays the real game through ordinary input. A plain value, and it can take over a game at any moment.
class Bot {
public:
    Bot(Skill skill, std::uint64_t seed);

    /// Plays until `tick` or the game's end. The game is the same however its ticks are grouped into calls.
    void play(Game& game, Tick tick, Listener* listener = nullptr, Replay* record = nullptr);

    Skill skill() const { return m_skill; }

private:
    Skill m_skill;
    BotMind m_mind;
};

/// When a bot's game times out: after 10 minutes or 10 s a hit point, whichever is longer, and at most 2 hours.
Tick botTimeLimit(const Stage& stage);

/// A whole game from a fresh start: Game(stage, seed) played by Bot(skill, seed). If it is not over, it timed out.
Game playBotGame(const StagePtr& stage, Skill skill, std::uint64_t seed, Tick limit, Listener* listener = nullptr,
                 Replay* record = nullptr);

} // namespace brickyard
