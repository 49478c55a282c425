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
    StaleProof
};
inline constexpr std::array<std::string_view, 8> problemCodeNames = {"nothing-to-break", "unreachable", "needs-drop",
                                                                     "not-cleared",      "times-out",   "long-hunt",
                                                                     "dead-drop",        "stale-proof"};

struct CellChange {
    BrickId cell;
    std::optional<Brick> brick;

    bool operator==(const CellChange&) const = default;
};

/// An edit that makes a problem go away.
struct QuickFix {
    std::string label; ///< In the designer's words, for a button and the undo history.
    std::vector<CellChange> changes;
    bool removesProof = false;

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
        return code == ProblemCode::NothingToBreak || code == ProblemCode::Unreachable ? Severity::Error
                                                                                       : Severity::Warning;
    }
    bool operator==(const Problem&) const = default;
};

bool hasErrors(std::span<const Problem> problems);

} // namespace brickyard
