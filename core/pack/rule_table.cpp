#include "core/pack/rule_table.hpp"

#include "core/pack/limits.hpp"

#include <type_traits>

namespace brickyard {
namespace {

class RuleTableBuilder {
public:
    std::vector<RuleInfo> rules;

    void group(std::string_view name) { m_group = name; }

    template <typename Value>
    void add(const char* key, Value Rules::*member, const char* label, double min, double max, const char* help) {
        constexpr RuleType type = std::is_same_v<Value, bool> ? RuleType::Toggle
                                  : std::is_enum_v<Value>     ? RuleType::Choice
                                  : std::is_integral_v<Value> ? RuleType::Integer
                                                              : RuleType::Number;
        rules.push_back({key,
                         m_group,
                         label,
                         help,
                         type,
                         min,
                         max,
                         {},
                         [member](const Rules& from) { return static_cast<double>(from.*member); },
                         [member](Rules& to, double value) { to.*member = static_cast<Value>(value); }});
    }

    void addSeconds(const PowerUpInfo& info) {
        rules.push_back({"powerUps." + std::string(info.name) + ".seconds",
                         m_group,
                         std::string(info.label) + ": seconds",
                         "How long it runs. With 0 it lasts until a life is lost.",
                         RuleType::Number,
                         // A paddle frozen for good could only wait for the ball to fall.
                         info.id == PowerUp::Freeze ? 0.1 : 0,
                         600,
                         {},
                         [id = info.id](const Rules& from) { return from.seconds[id]; },
                         [id = info.id](Rules& to, double value) { to.seconds[id] = value; }});
    }

private:
    std::string m_group;
};

// clang-format off
void addGameRules(RuleTableBuilder& table) {
    table.group("Game");
    table.add("lives", &Rules::lives, "Lives", 1, 99,
              "How many a game starts with. They carry on, so a level's own count only for a game that starts there.");
    table.add("maxLives", &Rules::maxLives, "Most lives", 1, 99, "Extra lives stop at this many.");
    table.add("score.mode", &Rules::scoring, "Scoring", 0, 2,
              "per-brick pays for each broken brick. streak pays for each hit: double from 8 hits without losing a "
              "ball, triple from 24, and so on. combo multiplies by the bricks broken since the paddle last had the "
              "ball.");
    table.rules.back().choices = {"per-brick", "streak", "combo"};
    table.add("score.points", &Rules::scorePoints, "Points a brick", 0, limits::points,
              "For a brick that has no points of its own.");
    table.add("serve.countdown", &Rules::serveCountdown, "Countdown", 0, 9,
              "Seconds until the ball leaves by itself. With 0 it waits for a click.");

    table.group("Board");
    table.add("board.width", &Rules::boardWidth, "Width", 100, 4000, "In board units; the window only scales them.");
    table.add("board.height", &Rules::boardHeight, "Height", 100, 4000, "In board units; the window only scales them.");
    table.add("grid.columns", &Rules::gridColumns, "Columns of new levels", 1, limits::gridSide,
              "For new and generated levels.");
    table.add("grid.top", &Rules::gridTop, "Grid top", 0, 2000, "The room above the first row.");
    table.add("grid.rowHeight", &Rules::gridRowHeight, "Row height", 1, 400,
              "Rows shrink where they would not leave the room above the paddle.");
    table.add("grid.gap", &Rules::gridGap, "Gap", 0, 40, "Between bricks. It is only drawn: a brick is its whole cell.");
    table.add("grid.clearance", &Rules::gridClearance, "Room above paddle", 0, 2000,
              "The least room between the last row and the paddle.");
}

void addBallRules(RuleTableBuilder& table) {
    table.group("Ball");
    table.add("ball.speed", &Rules::ballSpeed, "Speed", 20, 25'000,
              "Units a second in the first level. A level's own speed holds whatever its place in the pack.");
    table.add("ball.radius", &Rules::ballRadius, "Radius", 0.5, 50, "At most a tenth of the board's shorter side.");
    table.add("ball.maxSpeed", &Rules::ballMaxSpeed, "Top speed", 20, 25'000,
              "Rises per level, hit and step stop here. It never cuts the speed that is asked for.");
    table.add("ball.speedPerLevel", &Rules::ballSpeedPerLevel, "Rise per level", 0, 1,
              "A share of the first level's speed.");
    table.add("ball.speedPerHit", &Rules::ballSpeedPerHit, "Rise per hit", 0, 1000,
              "Units a second for each brick hit, until a life is lost.");
    table.add("ball.speedPerStep", &Rules::ballSpeedPerStep, "Rise per step", 0, 1000,
              "Units a second for each step of time, until a life is lost.");
    table.add("ball.stepSeconds", &Rules::ballStepSeconds, "Step", 0.1, 600, "Seconds between those rises.");
    table.add("ball.speedByProgress", &Rules::ballSpeedByProgress, "Rise by progress", 0, 3,
              "The speed is multiplied by 1 + this × the share of bricks broken.");
    table.add("ball.carrySpeed", &Rules::ballCarrySpeed, "Carry speed", 0, 1,
              "Rises per hit and step carry on into the next level.");
    table.add("ball.minAngle", &Rules::ballMinAngle, "Flattest path", 5, 45,
              "Degrees from horizontal that splits, nudges, english and random rebounds keep.");
    table.add("ball.minLean", &Rules::ballMinLean, "Steepest path", 0, 30, "Degrees from vertical that a ball keeps.");
    table.add("ball.maxCount", &Rules::ballMaxCount, "Most balls", 1, 64, "In play at once.");
    table.add("ball.stallSeconds", &Rules::ballStallSeconds, "Stall limit", 1, 120,
              "Seconds after which a ball trapped among unbreakable bricks returns to the paddle.");
}

void addPaddleRules(RuleTableBuilder& table) {
    table.group("Paddle");
    table.add("paddle.width", &Rules::paddleWidth, "Width", 4, 4000, "At most the board's.");
    table.add("paddle.maxAngle", &Rules::paddleMaxAngle, "Widest angle", 1, 85,
              "Degrees from straight up at which the ball leaves the paddle's end.");
    table.add("paddle.english", &Rules::paddleEnglish, "English", 0, 1,
              "Radians added to that angle for each 100 units a second that the paddle moves.");
    table.add("paddle.height", &Rules::paddleHeight, "Height", 2, 100, "Its thickness.");
    table.add("paddle.lift", &Rules::paddleLift, "Lift", 4, 1000, "From the bottom of the board to the paddle's top.");
    table.add("paddle.minWidth", &Rules::paddleMinWidth, "Narrowest", 4, 4000, "Narrow stops here.");
    table.add("paddle.maxWidth", &Rules::paddleMaxWidth, "Widest", 4, 4000, "Wide stops here.");
}

void addDropRules(RuleTableBuilder& table) {
    table.group("Drops");
    table.add("drops.chance", &Rules::dropChance, "Chance", 0, 1, "That a brick with no drop of its own gives one.");
    table.add("drops.speed", &Rules::dropSpeed, "Fall speed", 10, 5000, "Units a second.");
    table.add("drops.width", &Rules::dropWidth, "Width", 4, 200, "Of a falling drop.");
    table.add("drops.height", &Rules::dropHeight, "Height", 4, 200, "Of a falling drop.");
}

void addSettingsOf(PowerUp powerUp, RuleTableBuilder& table) {
    switch (powerUp) {
    case PowerUp::Wide:
        table.add("powerUps.wide.factor", &Rules::wideFactor, "Wide: factor", 1, 4, "Multiplies the paddle's width.");
        table.add("powerUps.wide.extra", &Rules::wideExtra, "Wide: extra", 0, 1000, "Is then added to the width.");
        table.add("powerUps.wide.stacks", &Rules::wideStacks, "Wide: stacks", 0, 1,
                  "Each wide or narrow that is caught changes the width again.");
        break;
    case PowerUp::Slow:
        table.add("powerUps.slow.factor", &Rules::slowFactor, "Slow: factor", 0.1, 1, "Multiplies the speed.");
        table.add("powerUps.slow.toStartSpeed", &Rules::slowToStartSpeed, "Slow: to start speed", 0, 1,
                  "Balls fly at the level's starting speed, and the factor is not used.");
        break;
    case PowerUp::Multiball:
        table.add("powerUps.multiball.count", &Rules::multiballCount, "Multiball: balls", 1, 8, "How many split off.");
        break;
    case PowerUp::Laser:
        table.add("powerUps.laser.interval", &Rules::laserInterval, "Laser: interval", 0.05, 10,
                  "Seconds between shots.");
        table.add("powerUps.laser.speed", &Rules::laserSpeed, "Laser: speed", 50, 25'000, "Units a second.");
        table.add("powerUps.laser.guns", &Rules::laserGuns, "Laser: guns", 1, 2,
                  "One at the paddle's centre, or one at each end.");
        break;
    case PowerUp::Narrow:
        table.add("powerUps.narrow.by", &Rules::narrowBy, "Narrow: by", 0, 1000, "Is taken from the paddle's width.");
        break;
    default: break;
    }
}
// clang-format on

std::vector<RuleInfo> buildRuleTable() {
    RuleTableBuilder table;
    addGameRules(table);
    addBallRules(table);
    addPaddleRules(table);
    addDropRules(table);
    table.group("Power-ups");
    for (const PowerUpInfo& info : powerUps) {
        if (info.seconds > 0)
            table.addSeconds(info);
        addSettingsOf(info.id, table);
    }
    return std::move(table.rules);
}

} // namespace

std::span<const RuleInfo> ruleTable() {
    static const std::vector<RuleInfo> table = buildRuleTable();
    return table;
}

std::optional<RuleId> findRule(std::string_view key) {
    const auto table = ruleTable();
    for (RuleId id = 0; id < static_cast<RuleId>(table.size()); ++id) {
        if (table[id].key == key)
            return id;
    }
    return std::nullopt;
}

void RuleOverrides::set(std::string_view key, double value) {
    values[findRule(key).value()] = value;
}

std::optional<double> RuleOverrides::get(std::string_view key) const {
    const auto found = values.find(findRule(key).value());
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

Rules combineRules(const RuleOverrides& pack, const RuleOverrides& level) {
    Rules rules = presetRules(presetOf(pack, level));
    for (const RuleOverrides* overrides : {&pack, &level}) {
        for (const auto& [id, value] : overrides->values)
            ruleTable()[id].set(rules, value);
        rules.dropWeights = overrides->dropWeights.value_or(rules.dropWeights);
    }
    return rules;
}

} // namespace brickyard
