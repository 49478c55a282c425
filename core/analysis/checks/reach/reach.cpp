#include "core/analysis/checks/reach/reach.hpp"

#include "core/analysis/checks/reach/far_blasts.hpp"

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

/// All that can be done with some powers.
struct Harm {
    CellFlags breaks;
    Openings openings;
};

/// Follows hits through blasts and growing bricks. All its flags are by slot.
class Wreck {
public:
    Wreck(const Stage& stage, const Explorer& explorer, const Powers& powers, const CellFlags& touched)
        : m_stage(stage), m_explorer(explorer), m_kinds(explorer.kinds()), m_powers(powers), m_touched(touched),
          m_struck(touched.size()), m_grows(touched.size()) {}

    /// `shot` has no cells if there is no laser.
    CellFlags breaksAfter(const CellFlags& shot, ChannelSet on, Effort& effort) {
        for (int grid = 0, slot = 0; grid < m_stage.gridCount(); ++grid) {
            const BrickGrid& bricks = m_stage.gridOf(grid);
            for (int row = 0; row < bricks.rows(); ++row) {
                for (int column = 0; column < bricks.columns(); ++column, ++slot) {
                    const BrickKind kind = m_kinds[slot];
                    if (m_touched[slot] != 0 ? !(m_powers.piercing ? isUnbreakable(kind) : isObstacle(kind))
                                             : !shot.empty() && shot[slot] != 0 && !isObstacle(kind))
                        strike({column, row, grid}, slot);
                }
            }
        }
        spreadWithinGrids();
        if (!m_blasts.empty())
            spreadBetweenGrids(FarBlasts(m_stage, m_explorer, on, m_struck, effort));

        CellFlags breaks(m_kinds.size());
        for (std::size_t slot = 0; slot < breaks.size(); ++slot)
            breaks[slot] = m_struck[slot] != 0 && (isSolid(m_kinds[slot]) || m_grows[slot] != 0);
        return breaks;
    }

private:
    void strike(BrickId cell, int slot) {
        const BrickKindInfo& kind = infoOf(m_kinds[slot]);
        if (m_struck[slot] == 0 && (m_powers.explosiveBall || kind.explodes || kind.grows))
            m_fresh.push_back(cell);
        m_struck[slot] = 1;
    }

    void spreadWithinGrids() {
        while (!m_fresh.empty()) {
            const BrickId cell = m_fresh.back();
            m_fresh.pop_back();
            const int slot = m_stage.slotOf(cell);
            const BrickKindInfo& kind = infoOf(m_kinds[slot]);
            const bool hitByBall = m_touched[slot] != 0 && (isBreakable(kind.id) || m_grows[slot] != 0);
            if (kind.explodes || (m_powers.explosiveBall && hitByBall))
                explode(cell, slot);
            if (kind.grows)
                growAround(cell, slot);
        }
    }

    void spreadBetweenGrids(FarBlasts far) {
        while (!m_blasts.empty()) {
            const BrickId blast = m_blasts.back();
            m_blasts.pop_back();
            for (const BrickId victim : far.takenBy(blast))
                strike(victim, m_stage.slotOf(victim));
            spreadWithinGrids();
        }
    }

    template <typename Visit>
    void forEachSlotAround(BrickId cell, int slot, Visit visit) const {
        const Figure& figure = m_stage.partOf(cell.grid).figure;
        forEachAround(figure, cell, [&](Cell next) {
            visit(BrickId(next, cell.grid),
                  slot + (next.row - cell.row) * figure.columns() + next.column - cell.column);
        });
    }

    void explode(BrickId cell, int slot) {
        forEachSlotAround(cell, slot, [&](BrickId next, int nextSlot) {
            if (!isObstacle(m_kinds[nextSlot]))
                strike(next, nextSlot);
        });
        if (!m_stage.pieces.empty())
            m_blasts.push_back(cell);
    }

    void growAround(BrickId cell, int slot) {
        forEachSlotAround(cell, slot, [&](BrickId next, int nextSlot) {
            if (m_grows[nextSlot] != 0 || infoOf(m_kinds[nextSlot]).wiring == Wiring::Leads)
                return;
            m_grows[nextSlot] = 1;
            if (m_struck[nextSlot] != 0)
                m_fresh.push_back(next);
        });
        // What grows below the level's grid has no slot, but it too can be set off.
        if (m_powers.explosiveBall && !m_stage.pieces.empty() && cell.grid == 0 && cell.row + 1 == m_stage.grid.rows())
            for (int column = cell.column - 1; column <= cell.column + 1; ++column)
                m_blasts.emplace_back(column, cell.row + 1);
    }

    const Stage& m_stage;
    const Explorer& m_explorer;
    const std::vector<BrickKind>& m_kinds;
    Powers m_powers;
    const CellFlags& m_touched;
    CellFlags m_struck; ///< Whatever is there can be destroyed.
    CellFlags m_grows;
    std::vector<BrickId> m_fresh;  ///< Their effect on their neighbours is still to come.
    std::vector<BrickId> m_blasts; ///< Their effect on other grids is.
};

class ReachFinder {
public:
    explicit ReachFinder(const Stage& stage) : m_stage(stage), m_explorer(stage) {}

    Reach find() {
        const Harm unaided = harmWith({}, {});
        Reach reach{m_explorer.byBall(unaided.openings, false), unaided.breaks,     unaided.breaks, unaided.breaks,
                    repeatingWith(unaided.openings.on),         unaided.openings.on};
        const CellFlags& touched = reach.plainBall.touched;
        if (m_stage.pieces.empty() && !hasBrick(m_stage.grid, isWired) &&
            std::find(touched.begin(), touched.end(), 0) == touched.end())
            return reach;

        const Powers endless = endlessPowers(reach.repeatsDrop);
        const Harm inTime = endless == Powers() ? unaided : harmWith(endless, unaided.openings);
        reach.breaksInTime = inTime.breaks;

        // A power may free the drop of another. There are three, so this ends soon.
        Harm harm = inTime;
        Powers powers = endless;
        for (Powers more = powersFrom(harm, powers); more != powers; more = powersFrom(harm, powers)) {
            powers = more;
            harm = harmWith(powers, harm.openings);
        }
        reach.on = harm.openings.on;
        reach.repeatsDrop = repeatingWith(reach.on);
        reach.breaks = std::move(harm.breaks);
        if (freesBricks(reach.breaks, inTime))
            reach.aids = aidsAmong(powers, endless, inTime);
        return reach;
    }

private:
    /// Each round opens a channel or its portals, or is the last.
    Harm harmWith(const Powers& powers, Openings openings) {
        for (;;) {
            const CellFlags& touched = m_explorer.byBall(openings, powers.piercing).touched;
            const CellFlags shot = powers.laser ? m_explorer.byShots(openings, powers.piercing) : CellFlags();
            Harm harm = {Wreck(m_stage, m_explorer, powers, touched).breaksAfter(shot, openings.on, m_blastEffort),
                         openings};
            for (int channel = 0; channel < limits::channels; ++channel) {
                const Circuit& circuit = m_stage.circuits[channel];
                if (countIn(touched, circuit.switches) > 0 || (powers.laser && countIn(shot, circuit.switches) > 0) ||
                    (!circuit.keys.empty() && countIn(harm.breaks, circuit.keys) == std::ssize(circuit.keys)))
                    harm.openings.on.set(channel);
                if (countIn(touched, circuit.portals) > 0)
                    harm.openings.portals.set(channel);
            }
            if (harm.openings == openings)
                return harm;
            openings = harm.openings;
        }
    }

    std::ptrdiff_t countIn(const CellFlags& flags, std::span<const BrickId> cells) const {
        return std::count_if(cells.begin(), cells.end(),
                             [&](BrickId cell) { return flags[m_stage.slotOf(cell)] != 0; });
    }

    CellFlags repeatingWith(ChannelSet on) {
        CellFlags repeats(m_stage.slotCount());
        for (const BrickId dropper : m_stage.droppers) {
            const Brick brick = tidied(*m_stage.designOf(dropper));
            repeats[m_stage.slotOf(dropper)] =
                (!brick.open || on[brick.channel - 1]) && m_explorer.comesOntoBoard(dropper, on);
        }
        return repeats;
    }

    /// From bricks that neither break nor open.
    Powers endlessPowers(const CellFlags& repeats) const {
        Powers powers;
        for (const BrickId dropper : m_stage.droppers) {
            const Brick& brick = *m_stage.designOf(dropper);
            if (repeats[m_stage.slotOf(dropper)] != 0 && isObstacle(brick.kind) &&
                infoOf(brick.kind).wiring != Wiring::Opens)
                powers.add(brick.drop.powerUp);
        }
        return powers;
    }

    Powers powersFrom(const Harm& harm, Powers powers) {
        const CellFlags repeats = repeatingWith(harm.openings.on);
        bool byChance = false;
        for (int grid = 0, slot = 0; grid < m_stage.gridCount(); ++grid) {
            const BrickGrid& bricks = m_stage.gridOf(grid);
            for (const SortId sort : bricks.cells()) {
                const bool breaks = harm.breaks[slot] != 0;
                if (repeats[slot++] == 0 && !breaks)
                    continue;
                const Brick* brick = bricks.brickOf(sort);
                // Bricks also grow below the grid and in place of broken ones, and those drop by chance.
                byChance |= breaks && (brick == nullptr || brick->drop.mode == BrickDrop::Mode::ByChance ||
                                       infoOf(brick->kind).grows);
                if (brick != nullptr && brick->drop.mode == BrickDrop::Mode::Always)
                    powers.add(brick->drop.powerUp);
            }
        }
        if (byChance && m_stage.rules.dropChance > 0)
            for (const PowerUpInfo& info : powerUps)
                if (m_stage.rules.dropWeights[info.id] > 0)
                    powers.add(info.id);
        return powers;
    }

    bool freesBricks(const CellFlags& breaks, const Harm& without) const {
        return breaks != without.breaks && countIn(breaks, strandedBricks(m_stage, without.breaks)) > 0;
    }

    std::vector<PowerUp> aidsAmong(const Powers& powers, const Powers& endless, const Harm& without) {
        std::vector<PowerUp> available;
        std::vector<PowerUp> aids;
        for (const auto& [powerUp, falls] :
             {std::pair{PowerUp::Laser, powers.laser}, std::pair{PowerUp::Piercing, powers.piercing},
              std::pair{PowerUp::ExplosiveBall, powers.explosiveBall}}) {
            Powers alone = endless;
            alone.add(powerUp);
            if (!falls || alone == endless)
                continue;
            available.push_back(powerUp);
            if (freesBricks(harmWith(alone, without.openings).breaks, without))
                aids.push_back(powerUp);
        }
        return aids.empty() ? available : aids;
    }

    const Stage& m_stage;
    Explorer m_explorer;
    Effort m_blastEffort{3'000'000};
};

} // namespace

Reach findReach(const Stage& stage) {
    return ReachFinder(stage).find();
}

std::vector<BrickId> strandedBricks(const Stage& stage, const CellFlags& breaks) {
    return stage.bricksWhere(
        [&](BrickId cell, const Brick& brick) { return breaks[stage.slotOf(cell)] == 0 && mustBreak(stage, brick); });
}

} // namespace brickyard
