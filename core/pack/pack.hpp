#pragma once

#include "core/pack/brick_grid.hpp"
#include "core/pack/brick_id.hpp"
#include "core/pack/generator_recipe.hpp"
#include "core/pack/piece.hpp"
#include "core/pack/rule_table.hpp"

#include <optional>
#include <string>
#include <vector>

namespace brickyard {

/// A replay that clears a level from a fresh game. One that no longer fits is stale, and never stops a pack opening.
struct Proof {
    int version = 1;
    std::string by;     ///< A bot's skill, or "designer".
    std::string hash;   ///< Of the level and its rules, in hexadecimal.
    std::string replay; ///< The seed and the inputs, as one word of text.

    bool operator==(const Proof&) const = default;
};

struct Level {
    std::string name;
    std::string author;
    std::string notes;
    std::optional<Theme> theme;
    RuleOverrides rules;
    BrickGrid grid;
    std::optional<GeneratorRecipe> generator;
    std::optional<Proof> proof;
    std::string meta; ///< A JSON object as text, for other people's tools; empty if there is none.
    std::vector<Piece> pieces;

    /// A piece's, or with -1 the level's own.
    BrickGrid& gridOf(int piece) { return piece < 0 ? grid : pieces[piece].grid; }
    const BrickGrid& gridOf(int piece) const { return piece < 0 ? grid : pieces[piece].grid; }
    // As a BrickGrid's, with each copy of each piece.
    int brickCount() const;
    int totalHp() const;

    bool operator==(const Level&) const = default;
};

enum class EndlessMode : std::uint8_t { Curve, AddRow, Repeat };
inline constexpr std::array<std::string_view, 3> endlessModeNames = {"curve", "add-row", "repeat"};

struct Endless {
    int version = 1;
    std::uint64_t seed = 0;
    EndlessMode mode = EndlessMode::Curve;
    int from = 4;

    bool operator==(const Endless&) const = default;
};

struct Pack {
    std::string schema; ///< The `$schema` key.
    std::string id;
    std::string title;
    std::string author;
    std::string notes;
    std::optional<Theme> theme;
    RuleOverrides rules;
    std::vector<Level> levels;
    std::optional<Endless> endless;
    std::string meta; ///< As for a level.

    bool operator==(const Pack&) const = default;
};

/// The rules that `level` plays by at place `index` (from 0) of the pack. Their `ballSpeed` is the level's starting
/// speed, with the rise per level already in it.
Rules rulesFor(const Pack& pack, const Level& level, int index);

/// The lives that a run of the whole pack starts with, and carries on: those of its first level with something to
/// break.
int livesOfRun(const Pack& pack);

/// The level's rules as a player meets them who has come from the first level and lost no life. Findings use these.
/// A later level's own `lives` counts only for a game that starts on it, as a proof does.
/// `livesOfRun` searches the pack, so a caller that asks often passes it in.
Rules rulesInRun(const Pack& pack, const Level& level, int index, std::optional<int> runLives = {});

Theme themeFor(const Pack& pack, const Level& level);

} // namespace brickyard
