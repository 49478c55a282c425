#include "editor/cli/bot_job.hpp"

#include "core/base/text.hpp"
#include "core/import/open.hpp"
#include "editor/cli/commands.hpp"

#include <cmath>

namespace brickyard::cli {

Result<BotJob> openBotJob(const std::string& pack, int level, const std::string& skill, std::optional<double> seconds) {
    const Result<Skill> named = parseName<Skill>("skill", skill, skillNames);
    if (!named)
        return tl::unexpected(named.error());
    Result<OpenedPack> opened = openPack(pack);
    if (!opened)
        return tl::unexpected(opened.error());
    const Result<int> index = levelIndex(opened->pack, level);
    if (!index)
        return tl::unexpected(index.error());

    BotJob job = {std::move(opened->pack), *index, *named};
    if (seconds)
        job.timeLimit = static_cast<Tick>(std::lround(*seconds * ticksPerSecond));
    return job;
}

} // namespace brickyard::cli
