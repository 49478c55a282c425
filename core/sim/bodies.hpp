#pragma once

#include "core/sim/state.hpp"

// Questions about a game's pieces and portals, for the engine and for whoever looks ahead.

namespace brickyard {

/// One of the game's grids, with its solid bricks.
Body bodyOf(const GameState& game, int grid);
Vec2 centerOf(const GameState& game, BrickId brick, double time);

/// Brings `first` forward to a piece, if the probe meets one sooner. It passes those in `slipping`.
void sweepPieces(const GameState& game, const Probe& probe, const PieceSet& slipping, Contact& first);
/// The same for a portal that the probe's centre enters.
void sweepPortals(const GameState& game, const Probe& probe, Contact& first);

/// Where a ball that enters this portal comes out: the middle of the channel's next one that has room for it.
std::optional<Vec2> exitFrom(const GameState& game, BrickId portal, double time);

/// Whether a ball there would be on the board and clear of the level's own grid.
bool hasRoomAt(const GameState& game, Vec2 position);
/// Whether a ball there would touch that cell.
bool touches(const GameState& game, BrickId cell, Vec2 position, double time);

struct Leaving {
    Vec2 direction;
    bool escapes = true; ///< False if the surface is too fast for it.
};

/// A ball's direction after it meets a piece: mirrored as seen from the surface, and then turned as little as it takes
/// to keep the rules' angles and to get away.
Leaving mirrored(const Stage& stage, Vec2 direction, double speed, const Contact& contact);
/// The second half of that, for a ball that would like to go in `direction`.
Leaving gettingAway(const Stage& stage, Vec2 direction, double speed, const Contact& contact);

} // namespace brickyard
