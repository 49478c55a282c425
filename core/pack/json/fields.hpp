#pragma once

#include "core/pack/format_version.hpp"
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
struct Toggle {};
/// A list of two numbers, such as `[x, y]`.
struct Pair {
    std::string_view what;
    Number each;
};
/// A list whose elements all take one form.
template <typename Form>
struct ListOf {
    Form each;
    int least;
    int most;
    std::string_view what;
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
inline constexpr Number channelNumber = whole(1, limits::channels);
inline constexpr Number coordinate = fraction(-limits::distance, limits::distance);
inline constexpr Number angleNumber = fraction(-100'000, 100'000);
inline constexpr Pair point = {"[x, y]", coordinate};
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

inline constexpr Key piecesKey = {"pieces", "Grids of bricks of their own, which may be turned and may move."};
inline constexpr Key pieceRowsKey = {
    "rows", "As a level's, in the level's legend. A ring's rows are its bands, outermost first.", Presence::Required};

template <typename Object>
struct Of {};

/// What a key is for, if that is not this object; otherwise empty. Such a key is refused, is never saved, and is
/// required only where it belongs.
template <typename Object>
constexpr std::string_view onlyFor(const Object& /*object*/, std::string_view /*key*/) {
    return {};
}

constexpr std::string_view onlyFor(const Brick& brick, std::string_view key) {
    if (key == "channel" && !hasChannel(brick.kind))
        return "a switch, a key, a gate or a portal";
    if (key == "open" && infoOf(brick.kind).wiring != Wiring::Opens)
        return "a gate";
    if (key == "goal" && !isBreakable(brick.kind))
        return "a brick that any ball breaks";
    return key == "every" && !canRepeatDrop(brick) ? R"(a solid brick with a power-up as its "drop")" : "";
}

inline std::string_view onlyFor(const Motion& motion, std::string_view key) {
    if (key == "kind" || key == "seconds" || key == "phase")
        return {};
    if (key == "degrees")
        return motion.kind == MotionKind::Swing ? "" : "a swing";
    if (key == "radius")
        return motion.kind == MotionKind::Orbit ? "" : "an orbit";
    return motion.kind == MotionKind::Path ? "" : "a path";
}

inline std::string_view onlyFor(const Piece& piece, std::string_view key) {
    return (key == "radius" || key == "arc") && piece.shape != PieceShape::Ring ? R"(a piece whose "shape" is "ring")"
                                                                                : "";
}

template <typename Visit>
void each(Of<Brick>, Visit visit) {
    visit({"kind", "How the brick behaves."}, &Brick::kind, Keyword{"kind", brickKindNames()});
    visit({"hp", "Hit points."}, &Brick::hp, whole(1, limits::hp));
    visit({"color", "#rrggbb or #rgb. Default: the theme's."}, &Brick::color, ColorText{});
    visit({"drop", "The power-up that always falls from it, or none. Default: the rule set's chance."}, &Brick::drop,
          DropName{});
    visit({"points", "What breaking it scores. Default: the rule set's."}, &Brick::points, whole(0, limits::points));
    visit({"channel", "What a switch, a key, a gate or a portal is wired to.", Presence::Required}, &Brick::channel,
          channelNumber);
    visit({"open", "The gate is gone until its channel goes on."}, &Brick::open, Toggle{});
    visit({"goal", "A level with goals is cleared when they are broken, whatever else stands."}, &Brick::goal,
          Toggle{});
    visit({"every", "Its drop falls this often while it stands, in seconds."}, &Brick::every,
          fraction(limits::leastEvery, limits::seconds));
}

template <typename Visit>
void each(Of<Motion>, Visit visit) {
    visit({"kind", "How it moves.", Presence::Required}, &Motion::kind, Keyword{"kind", motionKindNames});
    visit({"degrees", "How far a swing turns each way.", Presence::Required}, &Motion::degrees, angleNumber);
    visit({"radius", "An orbit's [rx, ry]. With ry 0, it goes smoothly to and fro.", Presence::Required},
          &Motion::radius, Pair{"[rx, ry]", coordinate});
    visit({"points", "A path's offsets from the piece's place.", Presence::Required}, &Motion::points,
          ListOf<Pair>{point, 2, limits::pathPoints, "points"});
    visit({"end", "What a path does at its last point."}, &Motion::end, Keyword{"end", pathEndNames});
    visit({"seconds", "The period, which is not 0. A negative one runs backwards.", Presence::Required},
          &Motion::seconds, fraction(-limits::seconds, limits::seconds));
    visit({"phase", "How far into its period it starts: 0.5 is half way."}, &Motion::phase, fraction(-1000, 1000));
    visit({"pause", "Seconds at each of a path's points, within the period."}, &Motion::pause,
          fraction(0, limits::seconds));
    visit({"smooth", "The path is a curve through its points."}, &Motion::smooth, Toggle{});
    visit({"ease", "It slows into each of a path's points, and speeds up out of it."}, &Motion::ease, Toggle{});
    visit({"turn", "The piece's right-hand side faces along the path."}, &Motion::turn, Toggle{});
}

/// `pieceRowsKey` follows these.
template <typename Visit>
void each(Of<Piece>, Visit visit) {
    visit({"name", "For the designer."}, &Piece::name, Text{});
    visit({"at", "[x, y] of its centre, in board units.", Presence::Required}, &Piece::at, point);
    visit({"angle", "Degrees, clockwise on the screen."}, &Piece::angle, angleNumber);
    visit({"shape", "Of its bricks."}, &Piece::shape, Keyword{"shape", pieceShapeNames});
    visit({"radius", "A ring's outer radius.", Presence::Required}, &Piece::radius,
          fraction(limits::leastCell, limits::distance));
    visit({"arc", "The degrees that a ring's columns share, clockwise from straight up."}, &Piece::arc,
          fraction(0.1, 360));
    visit({"cell", "[width, height] of a cell. Default: the level's."}, &Piece::cell,
          Pair{"[width, height]", fraction(limits::leastCell, limits::distance)});
    visit({"copies", "So many of it, spread evenly over each motion's period."}, &Piece::copies,
          whole(1, limits::pieces));
    visit({"while", "A channel. The piece's clock runs only while that is on."}, &Piece::whileChannel, channelNumber);
    visit({"motion", "Their offsets add, and so do their angles."}, &Piece::motion,
          ListOf<Nested>{{}, 0, limits::motions, "motions"});
}

template <typename Visit>
void each(Of<GeneratorRecipe>, Visit visit) {
    using Recipe = GeneratorRecipe;
    visit({"version", "The generator's version. The moving families are of version 2.", Presence::Saved},
          &Recipe::version, Version{newestGeneratorVersion});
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
    visit({"version", "The generator's version. With 2, the curve has the moving families too."}, &Endless::version,
          Version{newestGeneratorVersion});
    visit({"seed", "Decides the levels.", Presence::Saved}, &Endless::seed, seedNumber);
    visit({"mode", "Where the levels come from."}, &Endless::mode, Keyword{"mode", endlessModeNames});
    visit({"from", "Where on the curve they start."}, &Endless::from, curveLevel);
}

/// `legendKey`, `rowsKey` and `piecesKey` follow these.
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
