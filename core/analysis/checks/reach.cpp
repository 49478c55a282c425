#include "core/analysis/checks/reach.hpp"

#include <algorithm>
#include <optional>

namespace brickyard {
namespace {

/// The powers that break what a plain ball cannot.
struct Powers {
    bool laser = false;
    bool piercing = false;
    bool explosiveBall = false;

    void add(PowerUp powerUp) {
        const bool any = powerUp == PowerUp::Surprise;
        laser |= any || powerUp == PowerUp::Laser;
        piercing |= any || powerUp == PowerUp::Piercing;
        explosiveBall |= any || powerUp == PowerUp::ExplosiveBall;
    }
    bool operator==(const Powers&) const = default;
};

class ReachFinder {
public:
    ReachFinder(const Layout& layout, const Rules& rules, const BrickGrid& grid)
        : m_layout(layout), m_rules(rules), m_grid(grid) {
        m_kinds.reserve(grid.cells().size());
        for (const SortId sort : grid.cells())
            m_kinds.push_back(sort == noBrick ? BrickKind::Empty : grid.brickOf(sort)->kind);
    }

    const BallSpace& ballSpace(bool piercing) {
        std::optional<BallSpace>& space = m_spaces[piercing ? 1 : 0];
        if (!space) {
            CellFlags obstacles(m_kinds.size());
            for (std::size_t cell = 0; cell < m_kinds.size(); ++cell)
                obstacles[cell] = stops(m_kinds[cell], piercing);
            space = exploreWithBall(m_layout, obstacles);
        }
        return *space;
    }

    CellFlags breaksWith(const Powers& powers) {
        const CellFlags& touched = ballSpace(powers.piercing).touches;
        Wreck wreck{powers, touched, CellFlags(m_kinds.size()), CellFlags(m_kinds.size())};
        if (powers.laser) {
            for (int column = 0; column < m_grid.columns(); ++column) {
                for (Cell cell{column, m_grid.rows() - 1}; cell.row >= 0; --cell.row) {
                    // A shot passes stone only where a ball has broken it.
                    if (stops(kindOf(cell), powers.piercing && touched[m_grid.indexOf(cell)] != 0))
                        break;
                    strike(wreck, cell);
                }
            }
        }
        for (int row = 0; row < m_grid.rows(); ++row)
            for (int column = 0; column < m_grid.columns(); ++column)
                if (touched[m_grid.indexOf({column, row})] != 0)
                    strike(wreck, {column, row});
        spreadDamage(wreck);

        CellFlags breaks(m_kinds.size());
        for (std::size_t cell = 0; cell < breaks.size(); ++cell)
            breaks[cell] = wreck.struck[cell] != 0 && (isSolid(m_kinds[cell]) || wreck.grows[cell] != 0);
        return breaks;
    }

    Powers powersFrom(const CellFlags& breaks) const {
        Powers powers;
        bool byChance = false;
        for (std::size_t cell = 0; cell < breaks.size(); ++cell) {
            if (breaks[cell] == 0)
                continue;
            const Brick* brick = m_grid.brickOf(m_grid.cells()[cell]);
            // Bricks also grow below the grid and in place of broken ones, and those drop by chance.
            byChance |= brick == nullptr || brick->drop.mode == BrickDrop::Mode::ByChance || infoOf(brick->kind).grows;
            if (brick != nullptr && brick->drop.mode == BrickDrop::Mode::Always)
                powers.add(brick->drop.powerUp);
        }
        if (byChance && m_rules.dropChance > 0)
            for (const PowerUpInfo& info : powerUps)
                if (m_rules.dropWeights[info.id] > 0)
                    powers.add(info.id);
        return powers;
    }

private:
    struct Wreck {
        Powers powers;
        const CellFlags& touched;
        CellFlags struck; ///< Whatever is there can be destroyed.
        CellFlags grows;
        std::vector<Cell> fresh; ///< Their effect on their neighbours is still to come.
    };

    static bool stops(BrickKind kind, bool piercing) { return piercing ? isUnbreakable(kind) : isObstacle(kind); }
    BrickKind kindOf(Cell cell) const { return m_kinds[m_grid.indexOf(cell)]; }

    void strike(Wreck& wreck, Cell cell) const {
        std::uint8_t& struck = wreck.struck[m_grid.indexOf(cell)];
        const BrickKind kind = kindOf(cell);
        if (struck == 0 && (wreck.powers.explosiveBall || infoOf(kind).explodes || infoOf(kind).grows))
            wreck.fresh.push_back(cell);
        struck = 1;
    }

    void spreadDamage(Wreck& wreck) const {
        while (!wreck.fresh.empty()) {
            const Cell cell = wreck.fresh.back();
            wreck.fresh.pop_back();
            const int index = m_grid.indexOf(cell);
            const BrickKind kind = m_kinds[index];
            const bool hitByBall = wreck.touched[index] != 0 && (isBreakable(kind) || wreck.grows[index] != 0);
            const bool explodes = infoOf(kind).explodes || (wreck.powers.explosiveBall && hitByBall);
            if (!explodes && !infoOf(kind).grows)
                continue;
            for (int around = 0; around < 9; ++around) {
                const Cell next{cell.column + around % 3 - 1, cell.row + around / 3 - 1};
                if (!m_grid.contains(next))
                    continue;
                if (explodes && !isObstacle(kindOf(next)))
                    strike(wreck, next);
                if (infoOf(kind).grows && wreck.grows[m_grid.indexOf(next)] == 0) {
                    wreck.grows[m_grid.indexOf(next)] = 1;
                    if (wreck.struck[m_grid.indexOf(next)] != 0)
                        wreck.fresh.push_back(next);
                }
            }
        }
    }

    const Layout& m_layout;
    const Rules& m_rules;
    const BrickGrid& m_grid;
    std::vector<BrickKind> m_kinds;
    std::array<std::optional<BallSpace>, 2> m_spaces;
};

} // namespace

Reach findReach(const Layout& layout, const Rules& rules, const BrickGrid& grid) {
    ReachFinder finder(layout, rules, grid);
    Reach reach{finder.ballSpace(false), finder.breaksWith({})};
    reach.breaks = reach.breaksUnaided;
    if (std::find(reach.plainBall.touches.begin(), reach.plainBall.touches.end(), 0) == reach.plainBall.touches.end())
        return reach;

    // A power may free the drop of another. There are three, so this ends soon.
    Powers powers;
    for (Powers more = finder.powersFrom(reach.breaks); more != powers; more = finder.powersFrom(reach.breaks)) {
        powers = more;
        reach.breaks = finder.breaksWith(powers);
    }

    const auto freesBricks = [&](const CellFlags& breaks) {
        for (std::size_t cell = 0; cell < breaks.size(); ++cell)
            if (breaks[cell] > reach.breaksUnaided[cell] && grid.cells()[cell] != noBrick &&
                isBreakable(grid.brickOf(grid.cells()[cell])->kind))
                return true;
        return false;
    };
    if (!freesBricks(reach.breaks))
        return reach;
    std::vector<PowerUp> available;
    for (const auto& [powerUp, falls] :
         {std::pair{PowerUp::Laser, powers.laser}, std::pair{PowerUp::Piercing, powers.piercing},
          std::pair{PowerUp::ExplosiveBall, powers.explosiveBall}}) {
        if (!falls)
            continue;
        available.push_back(powerUp);
        Powers alone;
        alone.add(powerUp);
        if (freesBricks(finder.breaksWith(alone)))
            reach.aids.push_back(powerUp);
    }
    if (reach.aids.empty())
        reach.aids = available;
    return reach;
}

} // namespace brickyard
