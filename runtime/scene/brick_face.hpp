#pragma once

#include "runtime/scene/painter.hpp"
#include "runtime/scene/scene.hpp"

namespace brickyard {

/// All that decides how one brick looks, whatever its shape.
struct BrickFace {
    BrickKind kind = BrickKind::Normal;
    int hp = 1;
    int fullHp = 1;
    Color color;
    BrickDrop drop;
    const Brick* design = nullptr; ///< For its wiring. Null for a brick that grew.
    bool on = false;               ///< A switch whose channel is on, or an open gate.

    BrickMark mark() const { return infoOf(kind).mark; }
    bool invisible() const { return infoOf(kind).unseen; }
    bool damaged() const { return isBreakable(kind) && hp < fullHp; }
    bool openGate() const { return on && infoOf(kind).wiring == Wiring::Opens; }
    bool goal() const { return design != nullptr && design->goal && isBreakable(kind); }
    bool repeats() const { return design != nullptr && design->every > 0 && canRepeatDrop(*design); }
    bool wired() const { return hasChannel(kind) || goal() || repeats(); }
    /// Whether a player sees no mark on it, as on most.
    bool blank() const { return mark() == BrickMark::None && hp == 1 && fullHp == 1 && !wired(); }
    Color shade() const { return damaged() ? mix(black, color, 0.45 + 0.5 * hp / fullHp) : color; }
};

/// Of the brick that stands or stood in a cell. `grownShade` is the live brick's.
inline Color liveBrickColor(const Stage& stage, BrickId cell, int grownShade, const Look& look) {
    const Brick* designed = stage.designOf(cell);
    return designed && grownShade == 0 ? brickColor(*designed, cell.row, look) : brickColor({}, grownShade, look);
}

/// As it was painted, and as a game starts.
inline std::optional<BrickFace> faceOf(const Brick* brick, int row, const Look& look) {
    if (!brick)
        return std::nullopt;
    return BrickFace{brick->kind,
                     brick->hp,
                     brick->hp,
                     brickColor(*brick, row, look),
                     brick->drop,
                     brick,
                     brick->open && infoOf(brick->kind).wiring == Wiring::Opens};
}

/// As it is now. `grid` is the stage's for that cell.
inline std::optional<BrickFace> faceOf(const Game& game, const BrickGrid& grid, BrickId cell, const Look& look) {
    const LiveBrick live = game.brickAt(cell);
    if (!live.solid() && !hasChannel(live.kind))
        return std::nullopt;
    const Brick* designed = grid.contains(cell) ? grid.at(cell) : nullptr;
    const Brick* design = live.grownShade == 0 ? designed : nullptr;
    const BrickDrop drop = designed && !live.dropSpent ? designed->drop : BrickDrop{};
    if (!design)
        return BrickFace{live.kind, live.hp, 1, brickColor({}, live.grownShade, look), drop};
    const bool on = infoOf(live.kind).wiring == Wiring::Flips ? game.channelOn(design->channel) : !live.solid();
    return BrickFace{live.kind, live.hp, design->hp, brickColor(*design, cell.row, look), drop, design, on};
}

/// Below this many pixels a brick is one plain colour.
inline constexpr double smallestShapedCell = 5;

/// That colour.
inline Paint plainPaint(const BrickFace& face, DesignerMarks marks) {
    if (marks.drops && face.drop.mode == BrickDrop::Mode::Always)
        return mix(face.color, infoOf(face.drop.powerUp).color, 0.5);
    if (face.invisible() || face.openGate())
        return {face.color, 0.35};
    return face.hp > 1 && isBreakable(face.kind) ? mix(face.shade(), white, std::min(0.35, 0.07 * face.hp))
                                                 : face.shade();
}

inline double brickCorner(const Outline& outline) {
    // A brick near a ring's centre tapers, and full corners would make an egg of it.
    const double taper = outline.bend.radius > 0 ? outline.box.height() / (3 * outline.bend.radius) : 0;
    return outline.side() * 0.22 * (1 - taper);
}

/// With its material and all its marks.
void drawBrick(const Painter& painter, const Outline& outline, const BrickFace& face, DesignerMarks marks);

} // namespace brickyard
