#include "tests/support/random_pack.hpp"

#include "core/pack/limits.hpp"
#include "tests/support/random_pieces.hpp"

#include <cmath>

namespace brickyard::test {
namespace {

template <typename Enum, typename Table>
Enum anyOf(Random& random, const Table& table) {
    return static_cast<Enum>(random.below(static_cast<int>(table.size())));
}

std::string awkwardText(Random& random) {
    using namespace std::string_view_literals;
    static constexpr std::array pieces = {"Gate"sv, " "sv,  "Стена"sv, "砖块"sv, "جدار"sv,      "🧱"sv,
                                          "\""sv,   "\\"sv, "\n"sv,    "\0"sv,   "</script>"sv, "{}%s\x7F"sv};
    std::string text;
    for (int count = random.below(4); count > 0; --count)
        text += pieces[anyOf<int>(random, pieces)];
    return text;
}

RuleOverrides randomRules(Random& random) {
    RuleOverrides rules;
    if (random.chance(0.5))
        return rules;
    if (random.chance(0.7))
        rules.preset = anyOf<Preset>(random, presetNames);
    for (int count = random.below(12); count > 0; --count) {
        const auto id = anyOf<RuleId>(random, ruleTable());
        const RuleInfo& rule = ruleTable()[id];
        const double value =
            random.chance(0.5) ? random.between(rule.min, rule.max) : (random.chance(0.5) ? rule.min : rule.max);
        rules.values[id] = rule.type == RuleType::Number ? value : std::round(value);
    }
    if (random.chance(0.3)) {
        for (double& weight : rules.dropWeights.emplace().values)
            weight = random.chance(0.1) ? random.between(0, maxDropWeight) : 0;
    }
    return rules;
}

Level randomLevel(Random& random) {
    Level level = {.name = awkwardText(random), .author = awkwardText(random), .notes = awkwardText(random)};
    if (random.chance(0.3))
        level.theme = anyOf<Theme>(random, themeNames);
    level.rules = randomRules(random);
    const int columns = random.inRange(1, 20);
    const int rows = random.inRange(1, 12);
    const int sorts = random.chance(0.1) ? 300 : random.inRange(1, 6);
    level.grid = randomGrid(random, columns, rows, sorts);
    for (int count = random.chance(0.3) ? random.inRange(1, 3) : 0; count > 0; --count) {
        Piece& piece = level.pieces.emplace_back(randomPiece(random, {640, 480}));
        piece.name = awkwardText(random);
        piece.grid = randomGrid(random, piece.grid.columns(), piece.grid.rows(), 3);
    }
    if (random.chance(0.3)) {
        level.generator = {.seed = random.next() & limits::seed,
                           .family = anyOf<Family>(random, familyNames),
                           .columns = columns,
                           .rows = rows,
                           .density = random.between(0.05, 1),
                           .maxHp = random.inRange(1, limits::hp),
                           .symmetry = anyOf<Symmetry>(random, symmetryNames),
                           .palette = anyOf<Palette>(random, paletteNames),
                           .steel = random.between(0, 0.5),
                           .powerUps = random.unit(),
                           .level = random.inRange(1, 50)};
        level.generator->version = firstVersionWith(level.generator->family);
    }
    if (random.chance(0.3))
        level.proof = {random.inRange(1, 3), "expert", awkwardText(random), awkwardText(random)};
    if (random.chance(0.3))
        level.meta = R"({"z":[1.50,null,{}],"a":"é"})";
    return level;
}

} // namespace

Brick randomBrick(Random& random) {
    Brick brick;
    if (random.chance(0.4))
        brick.kind = anyOf<BrickKind>(random, brickKinds);
    brick.hp = random.inRange(1, random.chance(0.1) ? limits::hp : 3);
    if (random.chance(0.8))
        brick.color = Color::hex(random.below(1 << 24));
    if (random.chance(0.3))
        brick.drop = random.chance(0.2) ? BrickDrop::never() : BrickDrop::always(anyOf<PowerUp>(random, powerUps));
    if (random.chance(0.2))
        brick.points = random.inRange(0, limits::points);
    brick.channel = static_cast<std::uint8_t>(random.inRange(1, limits::channels));
    brick.open = random.chance(0.3);
    brick.goal = random.chance(0.05);
    brick.every = random.chance(0.2) ? random.between(limits::leastEvery, 5) : 0;
    return tidied(brick);
}

BrickGrid randomGrid(Random& random, int columns, int rows, int sorts) {
    BrickGrid grid(columns, rows);
    std::vector<SortId> palette(sorts);
    for (SortId& sort : palette)
        sort = grid.sortOf(randomBrick(random));
    for (SortId& cell : grid.cells())
        cell = random.chance(0.8) ? palette[random.below(sorts)] : noBrick;
    return grid;
}

Pack randomPack(std::uint64_t seed) {
    Random random(seed);
    Pack pack = {awkwardText(random), awkwardText(random), awkwardText(random), awkwardText(random),
                 awkwardText(random)};
    if (random.chance(0.5))
        pack.theme = anyOf<Theme>(random, themeNames);
    pack.rules = randomRules(random);
    for (int count = random.inRange(1, 3); count > 0; --count)
        pack.levels.push_back(randomLevel(random));
    if (random.chance(0.5)) {
        pack.endless = {.seed = random.next() & limits::seed,
                        .mode = anyOf<EndlessMode>(random, endlessModeNames),
                        .from = random.inRange(1, 30)};
    }
    if (random.chance(0.3))
        pack.meta = "{}";
    return pack;
}

} // namespace brickyard::test
