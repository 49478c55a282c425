#pragma once

#include "core/analysis/checks/reach/ball_space.hpp"
#include "core/analysis/checks/reach/board_tiles.hpp"
#include "core/analysis/checks/reach/tour.hpp"

#include <bitset>
#include <map>

namespace brickyard {

/// Bit 0 is channel 1.
using ChannelSet = std::bitset<limits::channels>;

/// What a player can get the wiring to do, at one time or another. More of it never shuts a ball out, since every
/// channel can also be off, as it starts.
struct Openings {
    ChannelSet on;
    ChannelSet portals; ///< Those that a ball can get into.

    bool operator==(const Openings&) const = default;
};

/// Where a ball can get to. It errs only by allowing too much.
struct Access {
    CellFlags walls;   ///< By slot: always there, and always in one place.
    CellFlags touched; ///< By slot: a ball can touch it or, for a portal, get in.
    BallSpace grid;    ///< With only the walls of the level's own grid.
    // By BoardTiles, if the level has pieces.
    CellFlags blockedTiles;
    CellFlags reachedTiles;
};

/// Whether a brick's clock can run, given the channels that can go on.
inline bool canMove(const Part& part, ChannelSet on) {
    return part.track.moves() && (part.whileChannel == 0 || on[part.whileChannel - 1]);
}

/// Finds what balls and shots can get at in one stage, which must outlive it.
class Explorer {
public:
    explicit Explorer(const Stage& stage);

    /// By slot.
    const std::vector<BrickKind>& kinds() const { return m_kinds; }
    const Tour& tourOf(int grid, ChannelSet on) const;

    /// Valid for as long as the explorer.
    const Access& byBall(Openings openings, bool piercing);
    /// By slot. A shot passes stone only where a piercing ball has broken it.
    CellFlags byShots(Openings openings, bool piercing);
    /// Whether the middle of the brick can be on the board.
    bool comesOntoBoard(BrickId brick, ChannelSet on);

private:
    bool isWall(int grid, ChannelSet on) const;
    CellFlags wallsWith(ChannelSet on, bool piercing) const;
    std::vector<Box> exitsOf(const Openings& openings) const;
    Access explore(const Openings& openings, bool piercing);
    void exploreAmongPieces(Access& access, ChannelSet on, std::span<const Box> exits);
    /// Clears the flags of the level's own cells, and sets those of the pieces', by whether they come within
    /// `distanceFor(kind)` of the area.
    template <typename Distance>
    void markNear(CellFlags& flags, const TileArea& area, const CellFlags& walls, ChannelSet on, Distance distanceFor);

    const Stage& m_stage;
    std::vector<BrickKind> m_kinds;
    std::vector<Tour> m_starts; ///< By grid.
    std::vector<Tour> m_tours;  ///< By piece.
    std::map<unsigned long, Access> m_known;
    Effort m_effort;
};

/// The walls as they stand on the board, in the order of their slots.
std::vector<PlacedCell> placeWalls(const Stage& stage, const CellFlags& walls);

} // namespace brickyard
