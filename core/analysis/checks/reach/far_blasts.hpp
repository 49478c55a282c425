#pragma once

#include "core/analysis/checks/reach/access.hpp"

namespace brickyard {

/// Finds the cells of other grids that a blast may take. Each is given once.
class FarBlasts {
public:
    /// Cells that are `struck`, by slot, are left out.
    FarBlasts(const Stage& stage, const Explorer& explorer, ChannelSet on, const CellFlags& struck, Effort& effort);

    std::vector<BrickId> takenBy(BrickId blast);

private:
    struct Target {
        int grid = 0;
        Field cells; ///< The solid ones are still to be taken.
    };

    bool canMeet(BrickId blast, BrickId victim, double reach);

    const Stage& m_stage;
    const Explorer& m_explorer;
    ChannelSet m_on;
    Effort& m_effort;
    std::vector<Target> m_targets;
};

} // namespace brickyard
