#pragma once

#include "core/pack/pack.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace brickyard {

/// An error is certain: the level cannot be played to its end. A warning is advice.
enum class Severity : std::uint8_t { Error, Warning };
inline constexpr std::array<std::string_view, 2> severityNames = {"error", "warning"};

enum class ProblemCode : std::uint8_t {
    NothingToBreak,
    Unreachable,
    NeedsDrop,
    NotCleared,
    TimesOut,
    LongHunt,
    DeadDrop,
    StaleProof,
    InPaddlesWay,
    TooFast,
    LonePortal,
    DeadGate,
    StalledPiece,
    WorksNothing
};
inline constexpr std::array<std::string_view, 14> problemCodeNames = {
    "nothing-to-break", "unreachable",    "needs-drop", "not-cleared", "times-out", "long-hunt",     "dead-drop",
    "stale-proof",      "in-paddles-way", "too-fast",   "lone-portal", "dead-gate", "stalled-piece", "works-nothing"};

/// In a piece it changes every copy.
struct CellChange {
    BrickId cell;
    std::optional<Brick> brick;

    bool operator==(const CellChange&) const = default;
};

struct PieceChange {
    int index = 0;
    Piece piece; ///< Takes its place.

    bool operator==(const PieceChange&) const = default;
};

/// An edit that makes a problem go away.
struct QuickFix {
    std::string label; ///< In the designer's words, for a button and the undo history.
    std::vector<CellChange> changes;
    bool removesProof = false;
    std::vector<PieceChange> pieces;

    void applyTo(Level& level) const;
    bool operator==(const QuickFix&) const = default;
};

struct Problem {
    int level = 0; ///< Its place in the pack, from 0.
    ProblemCode code = ProblemCode::NothingToBreak;
    std::string message;
    std::vector<BrickId> cells;
    std::vector<QuickFix> fixes; ///< The gentlest first.

    Severity severity() const {
        const bool certain = code == ProblemCode::NothingToBreak || code == ProblemCode::Unreachable ||
                             code == ProblemCode::InPaddlesWay;
        return certain ? Severity::Error : Severity::Warning;
    }
    bool operator==(const Problem&) const = default;
};

bool hasErrors(std::span<const Problem> problems);

} // namespace brickyard
