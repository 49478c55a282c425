#pragma once

#include "core/pack/limits.hpp"
#include "core/pack/names.hpp"
#include "core/pack/pack.hpp"

// The keys of a pack file, in saving order. The reader, the writer and the schema are all made from these lists, by
// visiting each key with its member and the form that its value takes.

namespace brickyard::fields {

enum class Presence : std::uint8_t {
    Optional, ///< Left out of a saved file while it has its default value.
    Saved,    ///< May be left out, but is always saved.
    Required,
};

struct Key {
    std::string_view name;
    std::string_view help;
    Presence presence = Presence::Optional;
};

// The forms of a value.

struct Text {};
struct Number {
    double min;
    double max;
    bool whole;
};
constexpr Number whole(double min, double max) {
    return {min, max, true};
}
constexpr Number fraction(double min, double max) {
    return {min, max, false};
}
inline Number numberOf(const RuleInfo& rule) {
    return {rule.min, rule.max, rule.type == RuleType::Integer};
}
/// Of what made a value. One above `newest` comes from a later release.
struct Version {
    int newest;
};
struct Keyword {
    std::string_view what;
    Names names;
};
struct ColorText {};
struct DropName {};
struct AnyObject {};
struct RuleObject {};
/// An object whose own keys are listed here.
struct Nested {};
struct LevelList {};

inline constexpr Number seedNumber = whole(0, limits::seed);
inline constexpr Number curveLevel = whole(1, 1'000'000);
inline constexpr Number dropWeight = fraction(0, maxDropWeight);
inline constexpr Keyword themeName = {"theme", themeNames};

// Keys that stand for no single member.

inline constexpr Key formatKey = {"format", "Marks the file as a Brickyard pack.", Presence::Required};
inline constexpr Key versionKey = {"version", "The version of the pack format.", Presence::Required};
inline constexpr Key legendKey = {
    "legend", "What each symbol stands for. Symbols are printable ASCII, all of one width, and not only dots.",
    Presence::Required};
inline constexpr Key rowsKey = {
    "rows", "The level drawn in symbols, top row first. Dots of the symbols' width are an empty cell.",
    Presence::Required};

template <typename Object>
struct Of {};

template <typename Visit>
void each(Of<Brick>, Visit visit) {
    visit({"kind", "How the brick behaves."}, &Brick::kind, Keyword{"kind", brickKindNames()});
    visit({"hp", "Hit points."}, &Brick::hp, whole(1, limits::hp));
    visit({"color", "#rrggbb or #rgb. Default: the theme's."}, &Brick::color, ColorText{});
    visit({"drop", "The power-up that always falls from it, or none. Default: the rule set's chance."}, &Brick::drop,
          DropName{});
    visit({"points", "What breaking it scores. Default: the rule set's."}, &Brick::points, whole(0, limits::points));
}

template <typename Visit>
void each(Of<GeneratorRecipe>, Visit visit) {
    using Recipe = GeneratorRecipe;
    visit({"version", "The generator's version.", Presence::Saved}, &Recipe::version, Version{Recipe().version});
    visit({"seed", "The seed.", Presence::Saved}, &Recipe::seed, seedNumber);
    visit({"family", "The family of patterns."}, &Recipe::family, Keyword{"family", familyNames});
    visit({"columns", "The grid's width."}, &Recipe::columns, whole(1, limits::gridSide));
    visit({"rows", "The grid's height."}, &Recipe::rows, whole(1, limits::gridSide));
    visit({"density", "The share of cells that hold a brick."}, &Recipe::density, fraction(0.05, 1));
    visit({"maxHp", "The highest hit points."}, &Recipe::maxHp, whole(1, limits::hp));
    visit({"symmetry", "How the pattern is mirrored."}, &Recipe::symmetry, Keyword{"symmetry", symmetryNames});
    visit({"palette", "The colours."}, &Recipe::palette, Keyword{"palette", paletteNames});
    visit({"steel", "The share of bricks that are steel."}, &Recipe::steel, fraction(0, 0.5));
    visit({"powerUps", "The share of bricks with a fixed drop."}, &Recipe::powerUps, fraction(0, 1));
    visit({"level", "A place on the endless curve, which then decides rows, density and hit points."}, &Recipe::level,
          curveLevel);
}

template <typename Visit>
void each(Of<Proof>, Visit visit) {
    visit({"version", "The version of the proof's format. An unknown one makes the proof stale.", Presence::Saved},
          &Proof::version, whole(1, 1'000'000));
    visit({"by", "A bot's skill, or designer."}, &Proof::by, Text{});
    visit({"hash", "Of the level and its rules."}, &Proof::hash, Text{});
    visit({"replay", "The seed and the inputs."}, &Proof::replay, Text{});
}

template <typename Visit>
void each(Of<Endless>, Visit visit) {
    visit({"version", "The generator's version."}, &Endless::version, Version{Endless().version});
    visit({"seed", "Decides the levels.", Presence::Saved}, &Endless::seed, seedNumber);
    visit({"mode", "Where the levels come from."}, &Endless::mode, Keyword{"mode", endlessModeNames});
    visit({"from", "Where on the curve they start."}, &Endless::from, curveLevel);
}

/// `legendKey` and `rowsKey` follow these.
template <typename Visit>
void each(Of<Level>, Visit visit) {
    visit({"name", "The level's name."}, &Level::name, Text{});
    visit({"author", "Who made the level."}, &Level::author, Text{});
    visit({"notes", "Any text."}, &Level::notes, Text{});
    visit({"theme", "The look. Default: the pack's."}, &Level::theme, themeName);
    visit({"rules", "Overrides the pack's rules. A ball speed set here is absolute."}, &Level::rules, RuleObject{});
    visit({"generator", "The seed and parameters that the level came from."}, &Level::generator, Nested{});
    visit({"proof", "A replay that clears the level, written by export."}, &Level::proof, Nested{});
    visit({"meta", "Any object, for other tools. It is kept on save."}, &Level::meta, AnyObject{});
}

/// `formatKey` and `versionKey` precede these.
template <typename Visit>
void each(Of<Pack>, Visit visit) {
    visit({"$schema", "Where a text editor finds this schema."}, &Pack::schema, Text{});
    visit({"id", "Scores and progress follow it, or else the title and author."}, &Pack::id, Text{});
    visit({"title", "The pack's title."}, &Pack::title, Text{});
    visit({"author", "Who made the pack."}, &Pack::author, Text{});
    visit({"notes", "Any text."}, &Pack::notes, Text{});
    visit({"theme", "The look. Default: the preset's."}, &Pack::theme, themeName);
    visit({"rules", "A preset, and values that override it."}, &Pack::rules, RuleObject{});
    visit({"meta", "Any object, for other tools. It is kept on save."}, &Pack::meta, AnyObject{});
    visit({"levels", "The levels, in playing order.", Presence::Required}, &Pack::levels, LevelList{});
    visit({"endless", "More levels follow the last."}, &Pack::endless, Nested{});
}

} // namespace brickyard::fields
