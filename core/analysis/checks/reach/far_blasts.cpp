#include "core/analysis/checks/reach/far_blasts.hpp"

namespace brickyard {

FarBlasts::FarBlasts(const Stage& stage, const Explorer& explorer, ChannelSet on, const CellFlags& struck,
                     Effort& effort)
    : m_stage(stage), m_explorer(explorer), m_on(on), m_effort(effort) {
    for (int grid = 0; grid < stage.gridCount(); ++grid) {
        const BrickGrid& bricks = stage.gridOf(grid);
        const bool grows = hasTrait(bricks, &BrickKindInfo::grows);
        const int first = stage.slotOf({0, 0, grid});
        for (int index = 0; index < std::ssize(bricks.cells()); ++index) {
            const BrickKind kind = explorer.kinds()[first + index];
            if (struck[first + index] != 0 || !(isBreakable(kind) || (grows && kind == BrickKind::Empty)))
                continue;
            if (m_targets.empty() || m_targets.back().grid != grid)
                m_targets.push_back({grid, Field(bricks.columns(), bricks.rows())});
            m_targets.back().cells.set({index % bricks.columns(), index / bricks.columns()}, {BrickKind::Normal, 1});
        }
    }
}

std::vector<BrickId> FarBlasts::takenBy(BrickId blast) {
    const Part& source = m_stage.partOf(blast.grid);
    const Tour& tour = m_explorer.tourOf(blast.grid, m_on);
    const double reach = source.figure.blastReach() + 1e-6;
    const Vec2 center = tour.start().toBoard(source.figure.centerOf(blast));
    const Box area = grown(tour.moves() ? source.swept : boxOf(center, center), reach);

    std::vector<BrickId> taken;
    for (Target& target : m_targets) {
        const Part& part = m_stage.partOf(target.grid);
        const bool careful = m_effort.spend();
        if (target.grid == blast.grid || (careful && target.grid != 0 && !area.overlaps(part.swept)))
            continue;
        const Tour& own = m_explorer.tourOf(target.grid, m_on);
        const Vec2 middle = own.start().toOwn(area.center());
        const Box around =
            own.moves() || !careful
                ? grown({}, length({part.figure.bounds().width(), part.figure.bounds().height()}) + part.reach)
                : grown(boxOf(middle, middle), length({area.width(), area.height()}) / 2);
        const std::size_t before = taken.size();
        part.figure.forEachSolidIn(target.cells, around, [&](Cell cell) {
            if (canMeet(blast, {cell, target.grid}, reach))
                taken.emplace_back(cell, target.grid);
        });
        for (std::size_t index = before; index < taken.size(); ++index)
            target.cells.set(taken[index], {});
    }
    if (!taken.empty())
        std::erase_if(m_targets, [](const Target& target) { return target.cells.breakableCount() == 0; });
    return taken;
}

bool FarBlasts::canMeet(BrickId blast, BrickId victim, double reach) {
    const Vec2 own = m_stage.partOf(blast.grid).figure.centerOf(blast);
    const Figure& figure = m_stage.partOf(victim.grid).figure;
    return m_explorer.tourOf(blast.grid, m_on).comes([&](const Pose& from, double slack) {
        return m_explorer.tourOf(victim.grid, m_on).comes([&](const Pose& pose, double more) {
            return !m_effort.spend() ||
                   PlacedCell{figure, victim, pose}.distanceTo(from.toBoard(own)) <= reach + slack + more;
        });
    });
}

} // namespace brickyard
