#pragma once

#include "runtime/player/flow/profile.hpp"

namespace brickyard {

/// Stores the score of one way through a pack, and knows whether it beats all others, another tab's included.
class RunScore {
public:
    explicit RunScore(std::int64_t bestBefore) : m_rival(bestBefore) {}

    void save(Profile& profile, const GameIdentity& game, std::int64_t score) {
        if (score <= m_saved)
            return;
        profile.changeRecord(game, [&](PackRecord& record) {
            if (record.best > m_saved)
                m_rival = record.best;
            record.best = std::max(record.best, score);
        });
        m_saved = score;
    }

    /// Once it is saved. A restarted level takes the score back, so this run may have done better itself.
    bool isNewBest(std::int64_t score) const { return score > m_rival && score >= m_saved; }

private:
    std::int64_t m_rival;
    std::int64_t m_saved = 0;
};

} // namespace brickyard
