#include "core/analysis/checks/checks.hpp"
#include "core/analysis/checks/reach/reach.hpp"
#include "core/analysis/findings/analyze.hpp"
#include "tests/support/grids.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {
namespace {

using Cells = std::vector<BrickId>;

/// Square cells of 10 units from the ceiling down, and no drops by chance.
Rules squareRules(const BrickGrid& grid, double ballRadius, double gridTop = 0) {
    Rules rules = presetRules(Preset::Classic);
    rules.boardWidth = 10 * grid.columns();
    rules.gridRowHeight = 10;
    rules.gridTop = gridTop;
    rules.ballRadius = ballRadius;
    rules.dropChance = 0;
    return rules;
}

Cells cellsWith(ProblemCode code, const BrickGrid& grid, const Rules& rules) {
    for (const Problem& problem : checkLayout(*makeStage(grid, rules)))
        if (problem.code == code)
            return problem.cells;
    return {};
}

/// Pads the rows with steel to 20 columns, which gives a large ball a board to fit on.
BrickGrid walledGrid(std::vector<std::string> rows) {
    for (std::string& row : rows)
        row.resize(20, '#');
    return gridOf(rows);
}

bool isSealed(const std::vector<std::string>& rows, double ballRadius, double gridTop = 0) {
    const BrickGrid grid = walledGrid(rows);
    return !cellsWith(ProblemCode::Unreachable, grid, squareRules(grid, ballRadius, gridTop)).empty();
}

BrickGrid withDrop(BrickGrid grid, Cell cell, PowerUp powerUp) {
    Brick brick = grid.at(cell) != nullptr ? *grid.at(cell) : Brick{.kind = BrickKind::Empty};
    brick.drop = BrickDrop::always(powerUp);
    grid.set(cell, brick);
    return grid;
}

std::vector<ProblemCode> codesOf(const BrickGrid& grid, double ballRadius = 4) {
    std::vector<ProblemCode> codes;
    for (const Problem& problem : checkLayout(*makeStage(grid, squareRules(grid, ballRadius))))
        codes.push_back(problem.code);
    return codes;
}

StagePtr randomStage(Random& random) {
    constexpr std::string_view symbols = "....1112####ssc*ghr";
    std::vector<std::string> rows(random.inRange(2, 12), std::string(random.inRange(6, 24), '.'));
    const double filled = random.between(0.3, 1);
    for (std::string& row : rows)
        for (char& symbol : row)
            symbol = random.chance(filled) ? symbols[random.below(symbols.size())] : '.';
    BrickGrid grid = gridOf(rows);
    for (int drops = random.below(4); drops > 0; --drops) {
        constexpr std::array powers = {PowerUp::Laser, PowerUp::Piercing, PowerUp::ExplosiveBall, PowerUp::Surprise};
        const int column = random.below(grid.columns());
        const int row = random.below(grid.rows());
        grid = withDrop(grid, {column, row}, powers[random.below(powers.size())]);
    }
    Rules rules = squareRules(grid, random.between(1.5, 12));
    rules.gridTop = random.chance(0.5) ? 0 : random.between(0, 30);
    rules.gridRowHeight = random.between(2, 18);
    rules.boardWidth = std::max(rules.boardWidth, 120.0);
    rules.lives = rules.maxLives = 50;
    rules.paddleWidth = 40;
    if (random.chance(0.2))
        rules.dropChance = rules.dropWeights[PowerUp::Laser] = 0.5;
    return makeStage(grid, rules);
}

} // namespace

TEST_CASE("a level with nothing to break is an error") {
    CHECK(codesOf(gridOf({".........."})) == std::vector{ProblemCode::NothingToBreak});
    CHECK(codesOf(gridOf({"..#s.c...."})) == std::vector{ProblemCode::NothingToBreak});
    CHECK(codesOf(gridOf({"....h....."})).empty());
}

TEST_CASE("bricks sealed in steel are named, and no others") {
    const BrickGrid grid = gridOf({"1#####..1", ".#1.2#...", ".#####.1."});
    CHECK(cellsWith(ProblemCode::Unreachable, grid, presetRules(Preset::Classic)) == Cells{{2, 1}, {4, 1}});
}

TEST_CASE("gaps are judged with the ball's real size") {
    const std::vector<std::string> shaft = {"#.1.#", "#...#", "#...#", "##.##", "##.##"};
    CHECK_FALSE(isSealed(shaft, 4.9));
    CHECK_FALSE(isSealed(shaft, 5)); // It might just pass.
    CHECK(isSealed(shaft, 5.1));

    const std::vector<std::string> besideWall = {"..1.#", "....#", "....#", "..###", "..###"};
    CHECK_FALSE(isSealed(besideWall, 9.9));
    CHECK(isSealed(besideWall, 10.1));

    // From corner to corner, this gap is 14.14 wide.
    const std::vector<std::string> slant = {"#1....#", "#.....#", "#.....#", "###...#", "#.....#", "#...###"};
    CHECK_FALSE(isSealed(slant, 7));
    CHECK(isSealed(slant, 7.1));
}

TEST_CASE("no ball passes between two bricks that meet at a corner") {
    CHECK(isSealed({"#1###", "##.##"}, 0.5));
}

TEST_CASE("a brick in the mouth of a narrow gap can be hit, and one behind it cannot") {
    CHECK_FALSE(isSealed({"#####", "##1##"}, 8));
    CHECK(isSealed({"##1##", "##.##"}, 8));
}

TEST_CASE("the way over the top counts only if the ball fits under the ceiling") {
    const std::vector<std::string> cup = {"...#.1.#", "...#####"};
    CHECK_FALSE(isSealed(cup, 4, 8.1));
    CHECK(isSealed(cup, 4, 7.9));
}

TEST_CASE("a ball much larger than the cells cannot get into the board's corner") {
    BrickGrid grid(200, 20);
    grid.set({0, 0}, Brick{});
    grid.set({100, 0}, Brick{});
    Rules rules = presetRules(Preset::Classic);
    rules.gridTop = 0;
    rules.gridRowHeight = 2;
    rules.ballRadius = 25;
    CHECK(cellsWith(ProblemCode::Unreachable, grid, rules) == Cells{{0, 0}});
}

TEST_CASE("explosions and their chains reach what the ball cannot") {
    CHECK_FALSE(isSealed({"###1#", "##*##", "#*###"}, 4));
    CHECK(isSealed({"###1#", "##1##", "#*###"}, 4));
    CHECK(isSealed({"###1#", "##*##", "#####", "#1###"}, 4));
}

TEST_CASE("a level that hangs on a drop is a warning, and only if that drop can fall") {
    const std::vector needsDrop = {ProblemCode::NeedsDrop};
    const std::vector unreachable = {ProblemCode::Unreachable};

    const BrickGrid slit = walledGrid({"##1###", "##.###", "##.#1#"});
    CHECK(codesOf(slit, 8) == unreachable);
    CHECK(codesOf(withDrop(slit, {4, 2}, PowerUp::Laser), 8) == needsDrop);
    CHECK(codesOf(withDrop(slit, {4, 2}, PowerUp::Surprise), 8) == needsDrop);
    CHECK(codesOf(withDrop(slit, {4, 2}, PowerUp::Piercing), 8) == unreachable);
    CHECK(codesOf(withDrop(slit, {2, 0}, PowerUp::Laser), 8) == unreachable);

    const BrickGrid vault = walledGrid({"#1####", "#s##1#"});
    CHECK(codesOf(withDrop(vault, {4, 1}, PowerUp::Piercing)) == needsDrop);
    CHECK(codesOf(withDrop(vault, {4, 1}, PowerUp::Laser)) == unreachable);

    CHECK(codesOf(withDrop(walledGrid({"#1####", "##1#1#"}), {4, 1}, PowerUp::ExplosiveBall)) == needsDrop);

    Rules rules = squareRules(slit, 8);
    rules.dropWeights[PowerUp::Laser] = 1;
    CHECK(cellsWith(ProblemCode::Unreachable, slit, rules) == Cells{{2, 0}});
    rules.dropChance = 0.01;
    CHECK(cellsWith(ProblemCode::NeedsDrop, slit, rules) == Cells{{2, 0}});
}

TEST_CASE("one drop can free another") {
    const BrickGrid grid = walledGrid({"####1######1#", "###sss#####.#", "###sss#1###.#"});
    const BrickGrid armed = withDrop(grid, {7, 2}, PowerUp::Laser);
    CHECK(cellsWith(ProblemCode::Unreachable, armed, squareRules(grid, 6)) == Cells{{4, 0}});
    CHECK(codesOf(withDrop(armed, {11, 0}, PowerUp::Piercing), 6) == std::vector{ProblemCode::NeedsDrop});
}

TEST_CASE("a drop that can never fall is a warning") {
    const BrickGrid grid = gridOf({"#s..1...g.", "1........."});
    const auto deadDrops = [](const BrickGrid& level) {
        return cellsWith(ProblemCode::DeadDrop, level, squareRules(level, 4));
    };
    CHECK(deadDrops(withDrop(grid, {0, 0}, PowerUp::Wide)) == Cells{{0, 0}});
    CHECK(deadDrops(withDrop(grid, {1, 0}, PowerUp::Wide)) == Cells{{1, 0}});
    CHECK(deadDrops(withDrop(withDrop(grid, {1, 0}, PowerUp::Wide), {4, 0}, PowerUp::Piercing)).empty());
    CHECK(deadDrops(withDrop(grid, {3, 1}, PowerUp::Wide)) == Cells{{3, 1}});
    CHECK(deadDrops(withDrop(grid, {7, 1}, PowerUp::Wide)).empty());
}

TEST_CASE("a brick at the end of a long winding way is a long hunt, and a plain wall is none") {
    const Rules& rules = presetRules(Preset::Classic);
    const auto problems = checkLevel(
        makeStage(gridOf({"#########", "#1......#", "#######.#", "#.......#", "#.#######", "..1111..."}), rules), {});
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].code == ProblemCode::LongHunt);
    CHECK(problems[0].severity() == Severity::Warning);
    CHECK(problems[0].cells == Cells{{1, 1}});
    for (const Preset preset : {Preset::Classic, Preset::Arcade, Preset::Mini, Preset::Streak, Preset::Neon})
        CHECK(checkLevel(makeStage(gridOf(std::vector<std::string>(5, "111111111")), presetRules(preset)), {}).empty());
}

TEST_CASE("opening a way changes as little as it can") {
    const auto problems =
        checkLayout(*makeStage(gridOf({".#######.", ".##111##.", ".#######."}), presetRules(Preset::Classic)));
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].fixes.at(0).label == "Open a Way");
    CHECK(problems[0].fixes.at(0).changes.size() == 1);
}

TEST_CASE("each quick fix removes its problem") {
    Random random(11);
    int fixes = 0;
    for (int round = 0; round < 400; ++round) {
        const StagePtr stage = randomStage(random);
        for (const Problem& problem : checkLayout(*stage)) {
            for (const QuickFix& fix : problem.fixes) {
                CAPTURE(round);
                CAPTURE(fix.label);
                Level level{.grid = stage->grid};
                fix.applyTo(level);
                // An opened way may free a drop, on which still other bricks then hang.
                const Cells left = cellsWith(problem.code, level.grid, stage->rules);
                CHECK(std::find_first_of(left.begin(), left.end(), problem.cells.begin(), problem.cells.end()) ==
                      left.end());
                CHECK((left.empty() || problem.code == ProblemCode::NeedsDrop));
                ++fixes;
            }
        }
    }
    CHECK(fixes > 300);
}

TEST_CASE("no brick that a bot breaks is called unreachable, and no drop that falls is called dead") {
    struct Breaks : Listener {
        Cells cells;
        bool helped = false;
        std::size_t unaided = 0;

        void onEvent(const Event& event) override {
            helped |= event.type == EventType::Catch;
            if (event.type == EventType::Break)
                cells.push_back(event.cell);
            unaided = helped ? unaided : cells.size();
        }
    };
    Random random(5);
    int sealedLevels = 0;
    for (int round = 0; round < 500; ++round) {
        const StagePtr stage = randomStage(random);
        const Reach reach = findReach(*stage);
        sealedLevels += hasErrors(checkLayout(*stage));
        for (const Skill skill : {Skill::Casual, Skill::Expert}) {
            Breaks breaks;
            playBotGame(stage, skill, round, 400 * ticksPerSecond, &breaks);
            int wrong = 0;
            for (std::size_t index = 0; index < breaks.cells.size(); ++index) {
                const CellFlags& possible = index < breaks.unaided ? reach.breaksUnaided : reach.breaks;
                const Cell cell = breaks.cells[index];
                wrong += stage->grid.contains(cell) && possible[stage->grid.indexOf(cell)] == 0;
            }
            CAPTURE(round);
            CHECK(wrong == 0);
        }
    }
    CHECK(sealedLevels > 100);
}

TEST_CASE("extreme but valid rules hang neither a check nor an analysis") {
    const auto largest = [](std::string_view key) { return ruleTable()[*findRule(key)].max; };
    for (const BrickKind kind : {BrickKind::Normal, BrickKind::Explosive, BrickKind::Growing}) {
        for (const std::string_view key : {"ball.speed", "ball.radius"}) {
            Pack pack = packOf({"1"});
            pack.rules.set(key, largest(key));
            BrickGrid& grid = pack.levels[0].grid = BrickGrid(256, 256);
            std::fill(grid.cells().begin(), grid.cells().end(), grid.sortOf({.kind = kind}));
            grid.set({128, 255}, Brick{.kind = BrickKind::Steel});
            CHECK_FALSE(hasErrors(checkPack(pack)));
            CHECK(analyze(makeStage(pack, 0), {.games = 2})->games == 2);
        }
    }
}

} // namespace brickyard::test
