#pragma once

#include "core/pack/pack.hpp"

#include <variant>

namespace brickyard {

/// Names a level for as long as the program runs, wherever it moves in the pack. Never saved.
using LevelId = std::uint64_t;

/// A pack, with the numbers that tell caches what has changed.
struct TrackedPack {
    struct Tag {
        LevelId id = 0;
        std::uint64_t revision = 0;
        std::uint64_t fileBytes = 0; ///< For checkLimits.
    };

    Pack pack;
    std::vector<Tag> tags; ///< One for each level.
    std::uint64_t revision = 0;

    Tag freshTag() {
        ++revision;
        return {revision, revision};
    }
};

// Each change holds the other state of what it touches, and toggle() exchanges the two. So one function does, undoes
// and redoes it, and no state is stored twice.

struct CellsChange {
    struct Entry {
        std::uint32_t index;
        SortId sort;
    };
    int level;
    int piece; ///< -1 for the level's own grid.
    std::vector<Entry> cells;
};

struct GridChange {
    int level;
    int piece;
    BrickGrid grid;
};

/// All of a piece but its grid.
struct PieceDetailsChange {
    int level;
    int piece;
    Piece details;
};

/// Puts `pieces` into the level at `first` if it holds any, and otherwise takes `count` out.
struct PiecePresenceChange {
    int level;
    int first;
    int count;
    std::vector<Piece> pieces;
};

/// All of a level but its grid, its pieces and its proof.
struct LevelDetailsChange {
    int level;
    Level details;
};

struct ProofChange {
    int level;
    LevelId id;
    std::optional<Proof> proof;
};

/// All of a pack but its levels.
struct PackDetailsChange {
    Pack details;
};

/// Puts `levels` into the pack at `first` if it holds any, and otherwise takes `count` out.
struct PresenceChange {
    int first;
    int count;
    std::vector<Level> levels;
    std::vector<TrackedPack::Tag> tags;
};

/// Place first + n gets the level that is at first + order[n].
struct OrderChange {
    int first;
    std::vector<int> order;
};

using Change = std::variant<CellsChange, GridChange, PieceDetailsChange, PiecePresenceChange, LevelDetailsChange,
                            ProofChange, PackDetailsChange, PresenceChange, OrderChange>;

void toggle(Change& change, TrackedPack& state);
/// As toggle(), but no revision changes.
void toggleUnnoticed(ProofChange& change, TrackedPack& state);

/// Roughly the memory that it keeps.
std::size_t bytesOf(const Change& change);

} // namespace brickyard
