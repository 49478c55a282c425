#include "core/analysis/proofs/proof.hpp"
#include "editor/document/playtest/playtest.hpp"
#include "tests/support/grids.hpp"

#include <doctest/doctest.h>

#include <map>

namespace brickyard::test {
namespace {

constexpr Tick oneSecond = ticksPerSecond;

/// An editor with a game of its level, and a designer who never misses.
struct Session {
    explicit Session(const std::vector<std::string>& rows = {"111111111", "1.......1", ".........", "........."})
        : editor(packOf(rows)) {}

    void play(Tick ticks) { playtest.update(ticks, designer); }
    void playToTheEnd() { play(600 * oneSecond); }
    void paint(Cell cell, const std::optional<Brick>& brick) {
        REQUIRE(editor.document().editLevel(0, "Paint", [&](Level& level) { level.grid.set(cell, brick); }));
        play(0);
    }
    const Game& game() const { return playtest.game(); }

    Editor editor;
    Playtest playtest{editor, 5};
    Bot hand{Skill::Perfect, 9};
    PaddleHand designer = [this](Game& game, Tick ticks, Listener* listener, Replay* record) {
        hand.play(game, game.tick() + ticks, listener, record);
    };
};

} // namespace

TEST_CASE("scrubbing reproduces every moment, with its edits, launches and grants") {
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        Session session({"999999999", "9.9.9.9.9", ".........", "........."});
        std::map<Tick, std::uint64_t> hashes;
        for (int action = 0; action < 300 && !session.game().over(); ++action) {
            const Cell cell{random.below(9), random.inRange(1, 3)};
            switch (random.below(12)) {
            case 0: session.paint(cell, Brick{.hp = 2}); break;
            case 1: session.paint(cell, std::nullopt); break;
            case 2: session.playtest.launch({random.between(0, 320), 200}, {0.3, -1}); break;
            case 3: session.playtest.grant(static_cast<PowerUp>(random.below(powerUpCount))); break;
            case 4: session.playtest.handPaddleTo(cell.row == 1 ? std::optional(Skill::Expert) : std::nullopt); break;
            case 5:
                session.playtest.seek(session.game().tick() - random.below(3 * oneSecond));
                session.playtest.handPaddleTo(std::nullopt);
                session.playtest.setPaused(false);
                session.hand = Bot(Skill::Perfect, action);
                session.play(0);
                break;
            default:
                session.play(0);
                hashes[session.game().tick()] = session.game().hash();
                session.play(random.inRange(1, 3 * oneSecond));
            }
            hashes.erase(hashes.lower_bound(session.game().tick()), hashes.end());
        }
        REQUIRE(hashes.size() > 10);
        for (int visit = 0; visit < 60; ++visit) {
            const auto [tick, hash] = *std::next(hashes.begin(), random.below(static_cast<int>(hashes.size())));
            session.playtest.seek(tick);
            CHECK(session.game().hash() == hash);
        }
    }
}

TEST_CASE("a stroke enters the running game before it ends, and leaves no ball inside a brick") {
    Session session;
    const Layout layout = session.game().layout();
    REQUIRE(session.playtest.launch(layout.cellBox({4, 2}).center(), {0, -1}));
    session.playtest.setPaused(true);
    session.editor.press({{4, 2}});
    session.play(0);
    CHECK(session.game().brickAt({4, 2}).solid());
    const Vec2 ball = session.game().ballPosition(session.game().state().balls.at(0), session.game().time());
    CHECK_FALSE(overlapsBrick(layout, session.game().state().field, ball));

    session.editor.cancelGesture();
    session.play(0);
    CHECK_FALSE(session.game().brickAt({4, 2}).solid());
    CHECK_FALSE(session.playtest.launch(layout.cellBox({0, 0}).center(), {0, 1}));
}

TEST_CASE("rewinding never undoes the document, and the resumed game has the edit") {
    Session session;
    session.play(4 * oneSecond);
    session.paint({4, 3}, Brick{.kind = BrickKind::Steel});
    session.play(oneSecond);

    session.playtest.seek(oneSecond);
    session.play(oneSecond);
    CHECK(session.game().tick() == oneSecond);
    CHECK_FALSE(session.game().brickAt({4, 3}).solid());
    CHECK(session.editor.level().grid.at({4, 3}) != nullptr);
    CHECK(session.playtest.timeline().end() == 5 * oneSecond);

    session.playtest.setPaused(false);
    session.play(1);
    CHECK(session.game().brickAt({4, 3}).kind == BrickKind::Steel);
    CHECK(session.playtest.timeline().end() == oneSecond + 1);
}

TEST_CASE("a step moves through the record without cutting it, and then plays on") {
    Session session;
    session.play(oneSecond);
    session.playtest.step(-2, session.designer);
    session.playtest.step(1, session.designer);
    CHECK(session.game().tick() == oneSecond - 1);
    CHECK(session.playtest.timeline().end() == oneSecond);
    session.playtest.step(1, session.designer);
    session.playtest.step(1, session.designer);
    CHECK(session.playtest.timeline().end() == oneSecond + 1);
    CHECK(session.playtest.paused());
}

TEST_CASE("the designer's clear becomes the level's proof, rewinds and all, as one undo step") {
    Session session;
    session.paint({4, 1}, Brick{}); // Before the first tick.
    session.play(5 * oneSecond);
    session.playtest.seek(2 * oneSecond);
    session.playtest.setPaused(false);
    session.hand = Bot(Skill::Perfect, 1);
    session.playToTheEnd();

    const std::optional<Proof> proof = session.editor.level().proof;
    REQUIRE(proof);
    CHECK(proof->by == "designer");
    CHECK(verifyProof(*proof, makeStage(session.editor.pack(), 0)));
    session.editor.travelTo(1);
    CHECK_FALSE(session.editor.level().proof);
}

TEST_CASE("clearing an earlier version of the level keeps what can be redone") {
    Session session;
    Document& document = session.editor.document();
    session.paint({4, 1}, Brick{});
    const BrickGrid latest = document.level().grid;
    document.markSaved();
    session.editor.travelTo(0);
    const Pack first = document.pack();
    session.hand = Bot(Skill::Perfect, 1);
    session.playToTheEnd();
    REQUIRE(document.level().proof);

    session.editor.travelTo(document.stepCount());
    CHECK(document.level().grid == latest);
    CHECK(document.modified());
    session.editor.travelTo(0);
    CHECK(document.pack() == first);
}

TEST_CASE("no step that is redone takes away a proof that was made since") {
    Session session;
    Document& document = session.editor.document();
    const auto prove = [](const char* replay) { return Proof{.by = "expert", .replay = replay}; };
    document.renewProofs({{0, prove("first")}});
    REQUIRE(document.editLevel(0, "Rename", [](Level& level) { level.name = "New"; }));
    document.renewProofs({{0, prove("second")}});
    REQUIRE(document.editLevel(0, "Remove Proof", [](Level& level) { level.proof.reset(); }));
    session.editor.travelTo(0);
    session.playToTheEnd();
    const std::optional<Proof> proof = document.level().proof;
    REQUIRE(proof->by == "designer");

    session.editor.travelTo(document.stepCount());
    CHECK(document.level().name == "New");
    CHECK(document.level().proof == proof);
    session.editor.travelTo(0);
    CHECK(document.level().proof == prove("first"));
}

TEST_CASE("a play-test has the lives of a run, and its clear proves a level with lives of its own") {
    Session session;
    Level second = session.editor.level();
    second.rules.set("lives", 9);
    REQUIRE(session.editor.document().insertLevels(1, "Add", {second}));
    session.play(0);
    CHECK(session.game().state().lives == 3);
    session.playToTheEnd();
    REQUIRE(session.editor.level().proof);
    CHECK(verifyProof(*session.editor.level().proof, makeStage(session.editor.pack(), 1)));
}

TEST_CASE("a game with an edit, a launch, a grant or a bot's help is no proof") {
    Session session;
    session.play(oneSecond);
    SUBCASE("edit") {
        session.paint({4, 1}, Brick{});
    }
    SUBCASE("launch") {
        session.playtest.launch({100, 300}, {0.2, -1});
    }
    SUBCASE("grant") {
        session.playtest.grant(PowerUp::Wide);
    }
    SUBCASE("bot") {
        session.playtest.handPaddleTo(Skill::Expert);
        session.play(oneSecond);
        session.playtest.handPaddleTo(std::nullopt);
    }
    session.hand = Bot(Skill::Perfect, 1);
    session.playToTheEnd();
    CHECK(session.game().outcome() == Outcome::Cleared);
    CHECK_FALSE(session.editor.level().proof);
}

TEST_CASE("a watched game is the bot's very game, however it is scrubbed") {
    Session session;
    const StagePtr stage = makeStage(session.editor.pack(), 0);
    const Game original = playBotGame(stage, Skill::Casual, 77, botTimeLimit(*stage));
    session.playtest.watch(Skill::Casual, 77);
    CHECK(session.playtest.timeline().end() == original.tick());
    session.play(3 * oneSecond);
    session.playtest.seek(oneSecond);
    session.playtest.setPaused(false);
    while (!session.game().over())
        session.play(7);
    CHECK(session.game().hash() == original.hash());
    CHECK_FALSE(session.editor.document().modified());
}

TEST_CASE("a game of hours can still be scrubbed exactly") {
    Session session({"###", "#1#", "###"});
    session.play(1234);
    session.play(0);
    const std::uint64_t early = session.game().hash();
    session.play(2 * 3600 * oneSecond);
    const std::uint64_t late = session.game().hash();
    session.playtest.seek(1234);
    CHECK(session.game().hash() == early);
    session.playtest.seek(session.playtest.timeline().end());
    CHECK(session.game().hash() == late);
}

TEST_CASE("the game follows the designer to another level, and starts when an empty one gets a brick") {
    Session session({"........."});
    CHECK(session.game().over());
    session.paint({1, 0}, Brick{});
    CHECK_FALSE(session.game().over());
    session.play(oneSecond);

    REQUIRE(session.editor.document().insertLevels(1, "Add", {Level{.grid = gridOf({"222"})}}));
    session.play(0);
    CHECK(session.game().tick() == 0);
    CHECK(session.game().layout().columns == 3);
}

} // namespace brickyard::test
