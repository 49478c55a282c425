#pragma once

#include "core/analysis/bots/bot.hpp"
#include "core/base/result.hpp"

#include <optional>
#include <string>

namespace brickyard::cli {

/// What the options that `simulate` and `analyze` share come to.
struct BotJob {
    Pack pack;
    int index = 0; ///< Of the first level to play, from 0. In an endless pack it may lie past the designed ones.
    Skill skill = Skill::Casual;
    std::optional<Tick> timeLimit;
};

Result<BotJob> openBotJob(const std::string& pack, int level, const std::string& skill, std::optional<double> seconds);

} // namespace brickyard::cli
