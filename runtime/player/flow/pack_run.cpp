#include "runtime/player/flow/pack_run.hpp"

#include "core/base/text.hpp"
#include "core/generate/endless.hpp"

namespace brickyard {

std::optional<int> playablePlace(const Pack& pack, int place) {
    // An endless pack may repeat empty levels for ever. Two rounds of them settle it.
    const int end = place + 2 * static_cast<int>(pack.levels.size()) + 1;
    for (; place < end && hasLevelAt(pack, place); ++place)
        if (levelAt(pack, place).totalHp() > 0)
            return place;
    return std::nullopt;
}

std::string lengthOf(const Pack& pack) {
    return counted(static_cast<std::int64_t>(pack.levels.size()), "level") + (pack.endless ? ", then endless" : "");
}

PackRun::PackRun(PackPtr pack, int place, std::uint64_t seed, const Carry& carry)
    : m_pack(std::move(pack)), m_place(place), m_seed(seed), m_carry(carry), m_level(levelAt(*m_pack, place)),
      m_game(makeStage(m_level, rulesFor(*m_pack, m_level, place)), Random::derive(seed, place), carry) {}

std::optional<PackRun> PackRun::next() const {
    const std::optional<int> place = playablePlace(*m_pack, m_place + 1);
    return place ? std::optional(PackRun(m_pack, *place, m_seed, m_game.carry())) : std::nullopt;
}

} // namespace brickyard
