#include "runtime/player/flow/pack_record.hpp"

#include "core/base/text.hpp"
#include "runtime/player/flow/pack_run.hpp"

#include <algorithm>

namespace brickyard {

Standing standingIn(const Pack& pack, const PackRecord& record) {
    const int designed = static_cast<int>(pack.levels.size());
    Standing standing;
    std::vector<int> left;
    int furthestCleared = 0;
    for (int place = 0; place < designed; ++place) {
        if (pack.levels[place].totalHp() == 0)
            continue;
        ++standing.levels;
        if (record.cleared.count(place) == 0)
            left.push_back(place);
        else
            furthestCleared = place;
    }
    standing.cleared = standing.levels - static_cast<int>(left.size());
    standing.won = left.empty() && standing.cleared > 0 && !pack.endless;
    const bool deep = pack.endless && record.next > designed;
    if (standing.won || (standing.cleared == 0 && !deep))
        return standing;

    if (deep || left.empty()) {
        standing.resumeAt = std::max(record.next, designed);
    } else {
        const auto ahead = std::upper_bound(left.begin(), left.end(), furthestCleared);
        standing.resumeAt = ahead == left.end() ? left.front() : *ahead;
    }
    return standing;
}

std::string describe(const Pack& pack, const Standing& standing) {
    if (standing.won)
        return "✓ Won";
    return standing.cleared > 0
               ? fmt::format("{} of {} cleared", withCommas(standing.cleared), withCommas(standing.levels))
               : lengthOf(pack);
}

} // namespace brickyard
