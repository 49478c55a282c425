#include "core/pack/rules.hpp"

namespace brickyard {
namespace {

Rules classicRules() {
    Rules rules;
    for (const PowerUpInfo& info : powerUps)
        rules.seconds[info.id] = info.seconds;
    for (const PowerUp powerUp : {PowerUp::Wide, PowerUp::Slow, PowerUp::Multiball})
        rules.dropWeights[powerUp] = 1;
    return rules;
}

Rules arcadeRules() {
    Rules rules = classicRules();
    rules.boardWidth = 640;
    rules.gridColumns = 12;
    rules.gridRowHeight = 22;
    rules.gridGap = 4;
    rules.gridClearance = 130;
    rules.ballRadius = 7;
    rules.ballSpeed = 280;
    rules.ballMaxSpeed = 560;
    rules.ballSpeedPerLevel = 0.1;
    rules.paddleWidth = 96;
    rules.paddleHeight = 12;
    rules.paddleMaxAngle = 67.5;
    rules.dropChance = 0.2;
    rules.dropWeights[PowerUp::Laser] = 1;
    rules.dropSpeed = 130;
    rules.dropWidth = 32;
    rules.dropHeight = 16;
    rules.seconds[PowerUp::Wide] = 8;
    rules.wideFactor = 1.5;
    rules.wideExtra = 0;
    rules.wideStacks = true;
    return rules;
}

Rules miniRules() {
    Rules rules = classicRules();
    rules.boardWidth = 400;
    rules.boardHeight = 400;
    rules.gridColumns = 8;
    rules.gridTop = 40;
    rules.gridRowHeight = 20;
    rules.gridGap = 2;
    rules.ballRadius = 6;
    rules.ballSpeed = 230;
    rules.ballSpeedPerLevel = 0;
    rules.ballSpeedByProgress = 0.5;
    rules.paddleWidth = 80;
    rules.paddleLift = 30;
    rules.paddleMaxAngle = 60;
    rules.dropChance = 0;
    return rules;
}

Rules streakRules() {
    Rules rules = classicRules();
    rules.boardWidth = 600;
    rules.boardHeight = 400;
    rules.gridColumns = 8;
    rules.gridTop = 44;
    rules.gridRowHeight = 24;
    rules.gridGap = 4;
    rules.ballRadius = 8;
    rules.ballSpeed = 350;
    rules.ballMaxSpeed = 600;
    rules.ballSpeedPerLevel = 0;
    rules.ballSpeedPerHit = 10;
    rules.ballCarrySpeed = true;
    rules.paddleWidth = 120;
    rules.paddleHeight = 12;
    rules.paddleLift = 30;
    rules.paddleMaxAngle = 60;
    rules.paddleEnglish = 0.06;
    rules.scoring = Scoring::Streak;
    rules.serveCountdown = 3;
    rules.dropChance = 0;
    return rules;
}

Rules neonRules() {
    Rules rules = classicRules();
    rules.boardWidth = 360;
    rules.boardHeight = 560;
    rules.gridTop = 64;
    rules.gridRowHeight = 20;
    rules.gridGap = 4;
    rules.gridClearance = 160;
    rules.ballRadius = 6;
    rules.ballSpeed = 280;
    rules.ballMaxSpeed = 480;
    rules.ballSpeedPerLevel = 0.08;
    rules.paddleWidth = 76;
    rules.paddleLift = 48;
    rules.paddleMaxAngle = 65;
    rules.scoring = Scoring::Combo;
    rules.dropChance = 0;
    return rules;
}

// LBreakoutHD 1.1.1 on Medium. The board is what lies inside that game's walls.
Rules lbreakoutRules() {
    Rules rules = classicRules();
    rules.lives = 5;
    rules.maxLives = 7;
    rules.boardWidth = 560;
    rules.boardHeight = 460;
    rules.gridColumns = 14;
    rules.gridTop = 0;
    rules.gridRowHeight = 20;
    rules.gridGap = 1.5;
    rules.gridClearance = 60;
    rules.ballRadius = 6;
    rules.ballSpeed = 270;
    rules.ballMaxSpeed = 430;
    rules.ballSpeedPerLevel = 0;
    rules.ballSpeedPerStep = 1.6;
    rules.ballMinAngle = 20;
    rules.ballMinLean = 10;
    rules.ballMaxCount = 32;
    rules.ballStallSeconds = 10;
    rules.paddleWidth = 54;
    rules.paddleHeight = 18;
    rules.paddleMaxAngle = 70;
    rules.paddleMinWidth = 36;
    rules.paddleMaxWidth = 144;
    rules.scorePoints = 100;
    rules.dropChance = 0;
    rules.dropSpeed = 50;
    rules.dropWidth = 40;
    rules.dropHeight = 20;
    rules.seconds[PowerUp::Wide] = 0;
    rules.seconds[PowerUp::Narrow] = 0;
    rules.seconds[PowerUp::Slow] = 20;
    rules.seconds[PowerUp::Laser] = 5;
    rules.wideExtra = 18;
    rules.wideStacks = true;
    rules.slowToStartSpeed = true;
    rules.laserInterval = 0.15;
    rules.laserSpeed = 200;
    rules.laserGuns = 1;
    return rules;
}

} // namespace

const Rules& presetRules(Preset preset) {
    static const std::array<Rules, presetNames.size()> presets = {classicRules(), arcadeRules(), miniRules(),
                                                                  streakRules(),  neonRules(),   lbreakoutRules()};
    return presets[static_cast<int>(preset)];
}

Theme presetTheme(Preset preset) {
    constexpr std::array<Theme, presetNames.size()> themes = {Theme::Flat,   Theme::Flat, Theme::Flat,
                                                              Theme::Dither, Theme::Neon, Theme::Flat};
    return themes[static_cast<int>(preset)];
}

} // namespace brickyard
