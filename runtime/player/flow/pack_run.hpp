#pragma once

#include "core/sim/game.hpp"
#include "runtime/look/look.hpp"

#include <memory>
#include <optional>

namespace brickyard {

using PackPtr = std::shared_ptr<const Pack>;

/// The first place from `place` on whose level has something to break, if there is one.
std::optional<int> playablePlace(const Pack& pack, int place);

/// "3 levels, then endless"
std::string lengthOf(const Pack& pack);

/// One level of a way through a pack, with the score and lives that were carried to it.
class PackRun {
public:
    PackRun(PackPtr pack, int place, std::uint64_t seed, const Carry& carry = {});

    /// The run at the level that follows, or nothing after the pack's last.
    std::optional<PackRun> next() const;
    /// This level as it began, with other luck.
    PackRun restarted() const { return {m_pack, m_place, m_seed + 1, m_carry}; }

    const Pack& pack() const { return *m_pack; }
    int place() const { return m_place; }
    const Level& level() const { return m_level; }
    const Look& look() const { return lookFor(*m_pack, m_level); }
    Game& game() { return m_game; }
    const Game& game() const { return m_game; }

private:
    PackPtr m_pack;
    int m_place;
    std::uint64_t m_seed;
    Carry m_carry;
    Level m_level;
    Game m_game;
};

} // namespace brickyard
