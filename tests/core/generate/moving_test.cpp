#include "core/analysis/bots/bot.hpp"
#include "core/analysis/checks/checks.hpp"
#include "core/base/hasher.hpp"
#include "core/generate/generator.hpp"
#include "core/generate/likeness.hpp"
#include "core/pack/format_version.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/piece_limits.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/slip_counter.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace brickyard;

namespace {

constexpr std::array movingFamilies = {Family::Wheels, Family::Orbits, Family::Conveyors, Family::Locks};

/// A recipe and a preset. Each 24 numbers in a row pair every family with every preset.
struct Sample {
    GeneratorRecipe recipe;
    Preset preset;

    explicit Sample(int number) : preset(static_cast<Preset>(number / movingFamilies.size() % presetNames.size())) {
        Random random(Random::derive(78, number));
        const auto side = [&](int usual) { return random.inRange(1, random.chance(0.04) ? 256 : usual); };
        recipe.seed = random.next() >> 11;
        recipe.family = movingFamilies[number % movingFamilies.size()];
        recipe.columns = side(20);
        recipe.rows = side(12);
        recipe.density = random.inRange(5, 100) / 100.0;
        recipe.maxHp = random.inRange(1, 4);
        recipe.symmetry = static_cast<Symmetry>(random.below(4));
        recipe.steel = random.chance(0.5) ? random.inRange(1, 50) / 100.0 : 0;
        recipe.powerUps = random.chance(0.3) ? random.inRange(1, 100) / 100.0 : 0;
    }

    const Rules& rules() const { return presetRules(preset); }
    Level level() const { return generateLevel(recipe, rules()); }
};

template <typename Predicate>
int countInPieces(const Level& level, Predicate counts) {
    int count = 0;
    for (const Piece& piece : level.pieces)
        piece.grid.forEachBrick([&](Cell, const Brick& brick) { count += counts(brick) ? piece.copies : 0; });
    return count;
}

/// Where the middle of each brick is at that time.
std::vector<Vec2> brickPlaces(const Level& level, const Layout& layout, double clock) {
    std::vector<Vec2> places;
    for (const Piece& piece : level.pieces) {
        const Part part(piece, layout);
        for (int copy = 0; copy < piece.copies; ++copy) {
            const Pose pose = part.track.poseAt(copy, clock);
            piece.grid.forEachBrick(
                [&](Cell cell, const Brick&) { places.push_back(pose.at + pose.turned(part.figure.centerOf(cell))); });
        }
    }
    return places;
}

} // namespace

TEST_CASE("moving levels have no errors, and keep well above the paddle") {
    for (int number = 0; number < 720; ++number) {
        const Sample sample(number);
        const Level level = sample.level();
        CAPTURE(number);
        REQUIRE(checkPieces({}, level));
        const StagePtr stage = makeStage(level, sample.rules());
        for (const Problem& problem : checkLayout(*stage))
            CHECK_MESSAGE(problem.severity() != Severity::Error, problem.message);
        const Layout layout = layOut(sample.rules(), 1, 1);
        for (const Piece& piece : level.pieces) {
            const Box swept = Part(piece, layout).swept;
            CHECK(swept.bottom < 0.82 * layout.paddleTop);
            const bool wraps = !piece.motion.empty() && piece.motion[0].end == PathEnd::Wrap;
            CHECK(
                (wraps || (swept.left > -layout.ballRadius * 2 && swept.right < layout.width + layout.ballRadius * 2)));
        }
    }
}

TEST_CASE("on a board of any shape, a moving level can be saved and has something to break above the paddle") {
    for (int number = 0; number < 240; ++number) {
        Random random(number);
        RuleOverrides overrides;
        for (const std::string_view name :
             {"board.width", "board.height", "ball.radius", "grid.top", "grid.clearance", "paddle.lift"}) {
            const RuleInfo& rule = ruleTable()[findRule(name).value()];
            if (random.chance(0.6))
                overrides.set(name, random.chance(0.5) ? rule.min : rule.max);
        }
        const Rules rules = combineRules(overrides);
        const Level level = generateLevel(Sample(number).recipe, rules);
        CAPTURE(number);
        CHECK(test::valueOf(parseLevel(formatLevel(level), "level")) == level);
        CHECK(level.totalHp() > 0);
        const Layout layout = layOut(rules, 1, 1);
        for (const Piece& piece : level.pieces)
            CHECK(Part(piece, layout).swept.bottom < layout.paddleTop - 2 * layout.ballRadius);
    }
}

TEST_CASE("the perfect bot clears moving levels, and its balls seldom slip") {
    std::array<test::SlipCounter, movingFamilies.size()> counts;
    for (int number = 0; number < 192; ++number) {
        const Sample sample(number);
        const StagePtr stage = makeStage(sample.level(), sample.rules());
        CAPTURE(number);
        CHECK(playBotGame(stage, Skill::Perfect, 1, botTimeLimit(*stage), &counts[number % counts.size()]).outcome() ==
              Outcome::Cleared);
    }
    for (const test::SlipCounter& count : counts) {
        CHECK(count.contacts > 2000);
        CHECK(count.slips * 500 < count.contacts);
    }
}

TEST_CASE("a moving level keeps to its recipe") {
    for (int number = 0; number < 96; ++number) {
        Sample sample(number);
        GeneratorRecipe& recipe = sample.recipe;
        CAPTURE(number);
        const Level level = sample.level();
        CHECK(countInPieces(level, [&](const Brick& brick) { return brick.hp > recipe.maxHp; }) == 0);
        CHECK(countInPieces(level, [&](const Brick& brick) { return brick.hp == recipe.maxHp; }) > 0);
        const int drops = countInPieces(level, [](const Brick& brick) { return brick.drop != BrickDrop(); });
        CHECK((drops > 0) == (recipe.powerUps > 0));
        const bool locks = recipe.family == Family::Locks;
        CHECK((countInPieces(level, [](const Brick& brick) { return hasChannel(brick.kind); }) > 0) == locks);
        const int steel = countInPieces(level, [](const Brick& brick) { return brick.kind == BrickKind::Steel; });
        CHECK((locks || steel <= recipe.steel * level.brickCount()));

        recipe.palette = level.generator->palette == Palette::Ice ? Palette::Ember : Palette::Ice;
        CHECK(sample.level().pieces != level.pieces);
        CHECK(makeStage(sample.level(), sample.rules())->hash() == makeStage(level, sample.rules())->hash());
    }
}

TEST_CASE("density, rows, steel and power-ups each add to a moving family's levels") {
    for (const Family family : movingFamilies) {
        const auto total = [&](GeneratorRecipe recipe, auto counts) {
            int sum = 0;
            for (recipe.family = family; recipe.seed < 12; ++recipe.seed)
                sum += countInPieces(generateLevel(recipe), counts);
            return sum;
        };
        const auto breaks = [](const Brick& brick) { return isBreakable(brick.kind); };
        const auto isSteel = [](const Brick& brick) { return brick.kind == BrickKind::Steel; };
        const auto drops = [](const Brick& brick) { return brick.drop != BrickDrop(); };
        CAPTURE(family);
        CHECK(total({.density = 0.5}, breaks) == doctest::Approx(total({.density = 1}, breaks) / 2.0).epsilon(0.25));
        CHECK(total({.rows = 10}, breaks) > 1.5 * total({.rows = 4}, breaks));
        CHECK(total({.steel = 0.2}, isSteel) > total({}, isSteel));
        CHECK(total({.powerUps = 0.3}, drops) == doctest::Approx(0.3 * total({}, breaks)).epsilon(0.25));
    }
}

TEST_CASE("mirrored wheels and orbits stay mirror images as they move") {
    const Layout layout = layOut(presetRules(Preset::Arcade), 1, 1);
    int compared = 0;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        Level level = generateLevel({.seed = seed, .family = movingFamilies[seed % 2], .symmetry = Symmetry::Both},
                                    presetRules(Preset::Arcade));
        // One on the mirror's axis is its own image, and has to turn one way.
        std::erase_if(level.pieces, [&](const Piece& piece) { return piece.at.x == layout.width / 2; });
        const std::vector<Vec2> places = brickPlaces(level, layout, 3.7);
        for (const Vec2 place : places) {
            const Vec2 image = {layout.width - place.x, place.y};
            CHECK(std::any_of(places.begin(), places.end(), [&](Vec2 other) { return length(other - image) < 1; }));
            ++compared;
        }
    }
    CHECK(compared > 500);
}

TEST_CASE("neighbouring seeds give moving levels of different shapes") {
    for (const Family family : movingFamilies) {
        std::set<std::uint64_t> shapes;
        for (std::uint64_t seed = 0; seed < 48; ++seed)
            shapes.insert(makeStage(generateLevel({.seed = seed, .family = family}), {})->hash());
        CAPTURE(family);
        CHECK(shapes.size() >= 42);
    }
}

TEST_CASE("a moving level's record makes it again after saving, and is of version 2 whatever it says") {
    for (int number = 0; number < 48; ++number) {
        const Sample sample(number);
        Level level = sample.level();
        CHECK(level.generator->version == 2);
        level.generator->version = 1;
        const Level loaded = test::valueOf(parseLevel(formatLevel(level), "level"));
        CHECK(loaded == generateLevel(*loaded.generator, sample.rules()));
    }
}

TEST_CASE("only version 2 lets the seed choose a moving family, and its still levels need no newer reader") {
    std::set<Family> families;
    for (std::uint64_t seed = 0; seed < 13; ++seed) {
        CHECK_FALSE(isMoving(resolved({.seed = seed}).family));
        const Level level = generateLevel({.version = 2, .seed = seed});
        families.insert(level.generator->family);
        CHECK(formatVersionOf({.levels = {level}}) == (isMoving(level.generator->family) ? 2 : 1));
    }
    CHECK(families.size() == 13);
}

TEST_CASE("a drawn level with pieces is like the family that moves as it does") {
    for (const Family family : movingFamilies) {
        Level level = generateLevel({.seed = 2, .family = family, .maxHp = 3, .palette = Palette::Ocean});
        level.generator.reset();
        const GeneratorRecipe like = recipeLike(level);
        CHECK(like.family == family);
        CHECK(like.maxHp == 3);
        CHECK(like.palette == Palette::Ocean);
    }
}

TEST_CASE("the output of version 2 is pinned") {
    // Stored packs depend on it. Once released, a change needs a new recipe version.
    const auto addToHash = [](Hasher& hasher, const Level& level, const Rules& rules) {
        hasher.add(makeStage(level, rules)->hash());
        for (const char letter : level.name)
            hasher.add(letter);
        for (const Piece& piece : level.pieces)
            piece.grid.forEachBrick([&](Cell, const Brick& brick) { hasher.add(keyOf(brick).plain); });
    };
    Hasher recipes;
    for (int number = 0; number < 240; ++number)
        addToHash(recipes, Sample(number).level(), Sample(number).rules());
    CHECK(recipes.value() == 18287997548591375898ULL);

    Hasher curve;
    for (int level = 1; level <= 40; ++level)
        addToHash(curve, generateLevel({.version = 2, .seed = 7, .level = level}), {});
    CHECK(curve.value() == 18143426852164551539ULL);
}
