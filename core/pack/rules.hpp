#pragma once

#include "core/pack/power_ups.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace brickyard {

enum class Theme : std::uint8_t { Flat, Dither, Neon };
inline constexpr std::array<std::string_view, 3> themeNames = {"flat", "dither", "neon"};

enum class Preset : std::uint8_t { Classic, Arcade, Mini, Streak, Neon, LBreakout };
inline constexpr std::array<std::string_view, 6> presetNames = {"classic", "arcade", "mini",
                                                                "streak",  "neon",   "lbreakout"};

enum class Scoring : std::uint8_t { PerBrick, Streak, Combo };

using DropWeights = PerPowerUp<double>;

/// Every number that decides how a level plays. Lengths are board units, angles degrees and times seconds.
/// The rule table gives each member its name, range and help.
struct Rules {
    int lives = 3;
    int maxLives = 9;

    double boardWidth = 320;
    double boardHeight = 480;

    int gridColumns = 9; ///< For new and generated levels.
    double gridTop = 56;
    double gridRowHeight = 18;
    double gridGap = 3; ///< Only drawn.
    double gridClearance = 110;

    double ballRadius = 5;
    double ballSpeed = 220;
    double ballMaxSpeed = 420;
    double ballSpeedPerLevel = 0.06;
    double ballSpeedPerHit = 0;
    double ballSpeedPerStep = 0;
    double ballStepSeconds = 1.8;
    double ballSpeedByProgress = 0;
    bool ballCarrySpeed = false;
    double ballMinAngle = 15;
    double ballMinLean = 0;
    int ballMaxCount = 6;
    double ballStallSeconds = 12;

    double paddleWidth = 56;
    double paddleHeight = 10;
    double paddleLift = 40;
    double paddleMaxAngle = 62;
    double paddleEnglish = 0;
    double paddleMinWidth = 28;
    double paddleMaxWidth = 200;

    Scoring scoring = Scoring::PerBrick;
    int scorePoints = 10;
    int serveCountdown = 0;

    double dropChance = 0.18;
    DropWeights dropWeights;
    double dropSpeed = 110;
    double dropWidth = 26;
    double dropHeight = 13;

    PerPowerUp<double> seconds; ///< How long each runs.
    double wideFactor = 1;
    double wideExtra = 30;
    bool wideStacks = false;
    double narrowBy = 18;
    double slowFactor = 0.6;
    bool slowToStartSpeed = false;
    int multiballCount = 2;
    double laserInterval = 0.35;
    double laserSpeed = 520;
    int laserGuns = 2;

    bool operator==(const Rules&) const = default;
};

const Rules& presetRules(Preset preset);
Theme presetTheme(Preset preset);

} // namespace brickyard
