#include "core/analysis/checks/checks.hpp"
#include "core/analysis/checks/find_proof.hpp"
#include "core/analysis/findings/analyze.hpp"
#include "core/analysis/proofs/proof.hpp"
#include "editor/document/findings/live_findings.hpp"
#include "editor/document/findings/pack_review.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/sleeping_window.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {
namespace {

struct Desk {
    void awaitRating() {
        window.drawUntil([&] {
            live.update(editor.document());
            return live.of(ratingSkill).complete;
        });
    }
    void awaitReview(bool withRatings) {
        window.drawUntil([&] {
            review.update(editor.document(), withRatings);
            const int levels = editor.document().levelCount();
            return review.checkedCount() == levels && (!withRatings || review.ratedCount() == levels);
        });
    }
    void draw(const std::vector<std::string>& rows) { REQUIRE(editor.document().setGrid(0, "Draw", gridOf(rows))); }
    void add(const std::string& name, const std::vector<std::string>& rows) {
        REQUIRE(editor.document().insertLevels(editor.document().levelCount(), "Add",
                                               {Level{.name = name, .grid = gridOf(rows)}}));
    }

    /// Starts over with three levels that have proofs by `prover`.
    void openProved(std::string_view prover) {
        Pack pack = packOf({"111111111"});
        pack.levels.push_back({.grid = gridOf({"1.2.1.2.1"})});
        pack.levels.push_back({.grid = gridOf({"...111..."})});
        for (int index = 0; index < 3; ++index) {
            pack.levels[index].proof = findProof(makeStage(pack, index));
            pack.levels[index].proof.value().by = prover;
        }
        editor.document().reset(pack);
    }
    void setRule(const char* key, double value) {
        REQUIRE(editor.document().editPack("Rule", [&](Pack& pack) { pack.rules.set(key, value); }));
    }

    SleepingWindow window;
    Editor editor{packOf({"111111111"})};
    LiveFindings live{window.scheduler()};
    PackReview review{window.scheduler()};
};

} // namespace

TEST_CASE_FIXTURE(Desk, "live findings are those of analyze, for every skill") {
    window.drawUntil([&] {
        live.update(editor.document());
        return live.progress() == 1;
    });
    for (const Skill skill : {Skill::Novice, Skill::Casual, Skill::Expert, Skill::Perfect}) {
        const int games = skill == Skill::Perfect ? 200 : 1000;
        CHECK(live.of(skill).findings == *analyze(makeStage(editor.pack(), 0), {skill, games, 1, 1}));
        CHECK(live.of(skill).maps.games == games);
    }
    CHECK_FALSE(live.ratingChange());
}

TEST_CASE_FIXTURE(Desk, "a quick fix moves a piece out of the paddle's way as one step, and points it out") {
    const Level low = {.grid = gridOf({"111111111"}),
                       .pieces = {{.at = {160, editor.layout().paddleTop}, .grid = gridOf({"11"})}}};
    editor.document().reset(Pack{.levels = {low}});
    awaitReview(false);
    const Problem problem = review.problemsOf(0)[0];
    REQUIRE(problem.code == ProblemCode::InPaddlesWay);
    review.applyFix(editor, 0, problem.fixes.at(0));
    CHECK(editor.takePointedOut() == std::vector<BrickId>{{0, 0, 1}, {1, 0, 1}});
    awaitReview(false);
    CHECK(review.countOf(Severity::Error) == 0);
    editor.travelTo(0);
    CHECK(editor.level().pieces == low.pieces);
}

TEST_CASE_FIXTURE(Desk, "a level of only pieces has findings, which follow an edit of a piece but not its name") {
    const auto edit = [&](const std::function<void(Level&)>& change) {
        REQUIRE(editor.document().editLevel(0, "Edit", change));
        live.update(editor.document());
    };
    edit([](Level& level) {
        level.grid = gridOf({"........."});
        level.pieces = {{.at = {160, 100}, .angle = 20, .grid = gridOf({"111"})}};
    });
    awaitRating();
    const SkillFindings before = live.of(ratingSkill);
    CHECK(before.maps.bricks[before.stage->slotOf({2, 0, 1})].falls > 0);

    edit([](Level& level) { level.pieces[0].name = "Bar"; });
    CHECK(live.stage() == before.stage.get());
    edit([](Level& level) { level.pieces[0].grid.set({0, 0}, Brick{.hp = 4}); });
    awaitRating();
    CHECK(live.of(ratingSkill).findings.difficulty.value > before.findings.difficulty.value);

    PackReview::showProblem(editor, 0, {.cells = {{2, 0, 1}, {3, 0, 1}, {0, 0, 2}}});
    CHECK(editor.takePointedOut() == std::vector<BrickId>{{2, 0, 1}});
}

TEST_CASE_FIXTURE(Desk, "an edit shows its change of rating, and undoing it the opposite") {
    awaitRating();
    draw({"333333333", "333333333"});
    awaitRating();
    const double change = live.ratingChange().value();
    CHECK(change > 5);

    REQUIRE(editor.document().editLevel(0, "Rename", [](Level& level) { level.name = "Wall"; }));
    live.update(editor.document());
    CHECK(live.of(ratingSkill).complete);
    CHECK(live.ratingChange() == change);

    editor.travelTo(0);
    awaitRating();
    CHECK(live.ratingChange() == -change);
}

TEST_CASE_FIXTURE(Desk, "after a burst of edits, only the last level's games count") {
    BrickGrid huge(256, 256);
    std::fill(huge.cells().begin(), huge.cells().end(), huge.sortOf({.hp = 99}));
    REQUIRE(editor.document().setGrid(0, "Fill", huge));
    for (int hp = 1; hp <= 40; ++hp) {
        live.update(editor.document());
        review.update(editor.document(), true);
        draw({std::string(9, static_cast<char>('1' + hp % 3))});
    }
    awaitRating();
    awaitReview(true);
    CHECK(live.of(ratingSkill).findings == *analyze(makeStage(editor.pack(), 0), {.threads = 1}));
    CHECK(review.levels()[0].rating == live.of(ratingSkill).findings.difficulty.value);
}

TEST_CASE_FIXTURE(Desk, "a level with nothing to break has no findings") {
    awaitRating();
    draw({"....#...."});
    live.update(editor.document());
    CHECK(live.stage() == nullptr);
    CHECK(live.of(ratingSkill).findings.games == 0);
    CHECK(live.progress() == 1);
}

TEST_CASE_FIXTURE(Desk, "a problem is shown where it is, and its quick fix is one undo step") {
    add("Vault", {"...###...", "...#1#..1", "...###..."});
    editor.document().showLevel(0);
    awaitReview(false);
    CHECK(review.countOf(Severity::Error) == 1);
    const Problem problem = review.levels()[1].problems->at(0);

    PackReview::showProblem(editor, 1, problem);
    CHECK(editor.levelIndex() == 1);
    CHECK(editor.takePointedOut() == std::vector<BrickId>{{4, 1}});

    const Pack before = editor.pack();
    review.applyFix(editor, 1, problem.fixes.at(0));
    review.applyFix(editor, 1, problem.fixes.at(1)); // It is for a level that is no more.
    CHECK(editor.document().stepCount() == 2);
    awaitReview(false);
    CHECK(review.countOf(Severity::Error) == 0);

    editor.travelTo(1);
    CHECK(editor.pack() == before);
    awaitReview(false);
    CHECK(review.countOf(Severity::Error) == 1);
}

TEST_CASE_FIXTURE(Desk, "the curve marks a spike, and sorting judges at one speed and can be undone") {
    REQUIRE(editor.document().editPack("Rise", [](Pack& pack) { pack.rules.set("ball.speedPerLevel", 0.2); }));
    add("Hard", std::vector<std::string>(6, "444444444"));
    add("Empty", {"........."});
    add("Tiny", {"....1...."});
    awaitReview(true);
    const std::span<const LevelReview> levels = review.levels();
    CHECK(levels[1].spike);
    CHECK_FALSE(levels[0].spike);
    CHECK_FALSE(levels[2].rating);
    CHECK(levels[3].rating > levels[3].ratingAsFirst);

    const Pack before = editor.pack();
    review.sortByDifficulty(editor);
    std::string names;
    for (const Level& level : editor.pack().levels)
        names += level.name + ',';
    CHECK(names == "Tiny,,Hard,Empty,");
    editor.travelTo(editor.document().stepsDone() - 1);
    CHECK(editor.pack() == before);
}

TEST_CASE_FIXTURE(Desk, "bots' proofs are renewed without a warning, an undo step or a modified pack") {
    openProved("perfect");
    Document& document = editor.document();
    const Pack original = editor.pack();
    SUBCASE("a rule") {
        setRule("lives", 5);
    }
    SUBCASE("the speed") {
        setRule("ball.speed", 300);
    }
    SUBCASE("painting") {
        draw({"22222.222"});
    }
    SUBCASE("reordering") {
        REQUIRE(document.reorderLevels({2, 0, 1}, "Move"));
    }
    REQUIRE_FALSE(checkPack(editor.pack()).empty());
    document.markSaved();
    awaitReview(false);
    CHECK(review.allClear(document));
    CHECK(checkPack(editor.pack()).empty());
    for (const Level& level : editor.pack().levels)
        CHECK(level.proof);
    CHECK(document.stepCount() == 1);
    CHECK_FALSE(document.modified());

    const Pack renewed = editor.pack();
    editor.travelTo(0);
    awaitReview(false);
    CHECK(editor.pack() == original);
    editor.travelTo(1);
    CHECK(editor.pack() == renewed);
}

TEST_CASE_FIXTURE(Desk, "a designer's proof is kept while its game still clears the level, and its loss is told") {
    openProved(provedByDesigner);
    setRule("lives", 5);
    awaitReview(false);
    CHECK(review.allClear(editor.document()));
    CHECK(checkPack(editor.pack()).empty());

    const std::optional<Proof> own = editor.level().proof;
    CHECK(own->by == provedByDesigner);
    draw({"333333333", "333333333"});
    awaitReview(false);
    REQUIRE(review.problemsOf(0).size() == 1);
    CHECK(review.problemsOf(0)[0].message.starts_with("Your own game"));
    CHECK(editor.level().proof == own);
}

TEST_CASE_FIXTURE(Desk, "there is no all-clear before every level is checked, nor for one that no bot clears") {
    awaitReview(false);
    CHECK(review.allClear(editor.document()));
    REQUIRE(editor.document().editLevel(0, "Heal", [](Level& level) {
        level.grid = BrickGrid(2, 1);
        level.grid.set({0, 0}, Brick{.kind = BrickKind::Regenerating, .hp = 9});
        level.rules.set("grid.top", 0);
        level.rules.set("ball.speed", 100);
    }));
    CHECK_FALSE(review.allClear(editor.document()));
    window.drawUntil([&] {
        review.update(editor.document(), false);
        CHECK_FALSE(review.allClear(editor.document()));
        return review.checkedCount() == 1;
    });
    CHECK(review.problemsOf(0).front().code == ProblemCode::NotCleared);
}

TEST_CASE_FIXTURE(Desk, "findings and the curve play a later level with the lives of the run") {
    add("Generous", std::vector<std::string>(5, "333333333"));
    const Findings plain = *analyze(makeStage(editor.pack(), 1), {.threads = 1});
    REQUIRE(editor.document().editLevel(1, "Lives", [](Level& level) { level.rules.set("lives", 9); }));
    awaitRating();
    awaitReview(true);
    CHECK(live.of(ratingSkill).findings == plain);
    CHECK(review.levels()[1].rating == plain.difficulty.value);

    REQUIRE(editor.document().editLevel(0, "Lives", [](Level& level) { level.rules.set("lives", 1); }));
    awaitRating();
    awaitReview(true);
    CHECK(live.stage()->rules.lives == 1);
    CHECK(review.levels()[1].rating == live.of(ratingSkill).findings.difficulty.value);
}

TEST_CASE_FIXTURE(Desk, "findings follow a preview, and return to the level") {
    awaitRating();
    const Findings own = live.of(ratingSkill).findings;
    const Level preview = {.grid = gridOf({"333333333", "222222222"})};
    window.drawUntil([&] {
        live.update(editor.document(), &preview);
        return live.of(ratingSkill).complete;
    });
    CHECK(live.of(ratingSkill).findings == *analyze(makeStage(preview.grid, editor.rules()), {.threads = 1}));
    CHECK_FALSE(live.previewIsBroken());
    awaitRating();
    CHECK(live.of(ratingSkill).findings == own);
    CHECK_FALSE(live.ratingChange());
}

TEST_CASE("a steady rise has no spikes") {
    const auto spikesOf = [](const std::vector<double>& ratings) {
        std::vector<LevelReview> levels(ratings.size());
        for (std::size_t index = 0; index < levels.size(); ++index)
            levels[index].rating = ratings[index];
        markSpikes(levels);
        std::string marks;
        for (const LevelReview& level : levels)
            marks += level.spike ? '^' : '.';
        return marks;
    };
    CHECK(spikesOf({10, 25, 40, 55, 70}) == ".....");
    CHECK(spikesOf({10, 50, 20, 25, 80}) == ".^..^");
    CHECK(spikesOf({50, 20, 25}) == "^..");
    CHECK(spikesOf({50, 55, 10, 58, 60}) == "...^.");
}

} // namespace brickyard::test
