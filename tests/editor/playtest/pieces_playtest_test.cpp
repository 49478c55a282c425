#include "core/analysis/proofs/proof.hpp"
#include "editor/document/playtest/playtest.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/random_pieces.hpp"

#include <doctest/doctest.h>

#include <map>

namespace brickyard::test {
namespace {

/// A key in the grid, and a wheel that waits for it.
struct WheelSession {
    void play(Tick ticks) { playtest.update(ticks, designer); }
    void edit(const std::function<void(Level&)>& change) {
        REQUIRE(editor.document().editLevel(0, "Edit", change));
        play(0);
    }
    const Game& game() const { return playtest.game(); }

    Editor editor{Pack{.levels = {levelOf(R"({
        "legend": {"o": {"hp": 2}, "k": {"kind": "key", "channel": 3}}, "rows": ["....k...."],
        "pieces": [{"at": [160, 150], "rows": ["ooo"], "while": 3, "motion": [{"kind": "spin", "seconds": 7}]}]})")}}};
    Playtest playtest{editor, 5};
    Bot hand{Skill::Perfect, 9};
    PaddleHand designer = [this](Game& game, Tick ticks, Listener* listener, Replay* record) {
        hand.play(game, game.tick() + ticks, listener, record);
    };
};

void changeAPiece(Level& level, Random& random) {
    const int count = static_cast<int>(level.pieces.size());
    const int index = random.below(count);
    Piece& piece = level.pieces[index];
    switch (random.below(5)) {
    case 0: piece.at = {random.between(60, 260), random.between(60, 200)}; break;
    case 1: piece.grid.set({random.below(piece.grid.columns()), 0}, Brick{.hp = random.inRange(5, 9)}); break;
    case 2: piece.motion = {randomMotion(random)}; break;
    case 3: level.pieces.push_back({.at = {160, 100}, .copies = random.inRange(1, 3), .grid = gridOf({"99"})}); break;
    default:
        if (count > 1)
            level.pieces.erase(level.pieces.begin() + index);
    }
}

} // namespace

TEST_CASE("every edit of a piece enters the game, and scrubbing reproduces each moment") {
    for (int seed = 0; seed < 6; ++seed) {
        Random random(seed);
        WheelSession session;
        session.edit([](Level& level) { level.grid.set({0, 0}, Brick{.hp = 99}); });
        std::map<Tick, std::uint64_t> hashes;
        for (int turn = 0; turn < 30 && !session.game().over(); ++turn) {
            session.edit([&](Level& level) { changeAPiece(level, random); });
            REQUIRE(session.game().stage().pieces == session.editor.level().pieces);
            if (turn % 7 == 0)
                session.playtest.launch({random.between(20, 300), 220}, {0.3, -1});
            hashes[session.game().tick()] = session.game().hash();
            session.hand = Bot(Skill::Perfect, turn);
            session.play(random.inRange(1, ticksPerSecond));
        }
        REQUIRE(hashes.size() > 10);
        for (auto moment = hashes.rbegin(); moment != hashes.rend(); ++moment) {
            session.playtest.seek(moment->first);
            CHECK(session.game().hash() == moment->second);
        }
    }
}

TEST_CASE_FIXTURE(WheelSession, "a piece that is moved keeps its damage, and a rewound game takes the move on") {
    REQUIRE(playtest.launch(game().centerOf({0, 0, 1}, 0) + Vec2{0, 30}, {0.05, -1}));
    play(ticksPerSecond / 4);
    REQUIRE(game().brickAt({0, 0, 1}).hp == 1);
    edit([](Level& level) { level.pieces[0].at.y = 100; });
    CHECK(game().poseOf(1, game().time()).at.y == 100);
    CHECK(game().brickAt({0, 0, 1}).hp == 1);

    playtest.step(-1, designer);
    CHECK(game().poseOf(1, game().time()).at.y == 150);
    playtest.setPaused(false);
    play(1);
    CHECK(game().poseOf(1, game().time()).at.y == 100);
}

TEST_CASE_FIXTURE(WheelSession, "a clear with pieces is a proof, even if one is renamed, and marks its channel") {
    play(ticksPerSecond);
    edit([](Level& level) { level.pieces[0].name = "Wheel"; });
    play(600 * ticksPerSecond);
    REQUIRE(game().outcome() == Outcome::Cleared);
    REQUIRE(editor.level().proof);
    CHECK(editor.level().proof.value().by == provedByDesigner);
    CHECK(verifyProof(editor.level().proof.value(), makeStage(editor.pack(), 0)));

    const auto marks = playtest.timeline().marks();
    CHECK(std::count_if(marks.begin(), marks.end(), [](const Timeline::Mark& mark) {
              return mark.kind == Timeline::Mark::Kind::ChannelOn && mark.channel == 3;
          }) == 1);
}

} // namespace brickyard::test
