#include "runtime/player/flow/game_identity.hpp"
#include "runtime/player/screens/legend_entries.hpp"
#include "tests/runtime/support/player_rig.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <set>

namespace brickyard::test {
namespace {

Level vaultLevel() {
    return levelOf(R"({"legend": {"o": {}, "G": {"goal": true}, "$": {"kind": "key", "channel": 3},
                                  "=": {"kind": "gate", "channel": 3}, "&": {"kind": "portal", "channel": 5}},
        "rows": ["........"],
        "pieces": [{"at": [160, 150], "cell": [40, 16], "rows": ["G.$.&..G", "o=....&."]}]})");
}

} // namespace

TEST_CASE("a level whose bricks are all in pieces is played, and the HUD counts its goals") {
    FlowFixture flow;
    flow.start({.title = "Vault", .levels = {vaultLevel()}});
    REQUIRE(flow.player.view() == PlayerView::Ready);
    const Box caption = flow.rig.placeOf("GOALS");
    const Box count = flow.rig.placeOf("2");
    CHECK(count.left > caption.left);
    CHECK(count.right < caption.right);
}

TEST_CASE("the legend names the kinds, goals and channels of a pack's pieces") {
    const std::vector<LegendSection> sections = legendSectionsOf({.levels = {vaultLevel()}});
    std::set<std::string> held;
    for (const LegendLine& line : sections[0].entries)
        held.insert(line.label);
    for (const char* label : {"Key brick", "Gate brick", "Portal brick", "Goal brick"})
        CHECK(held.contains(label));
    CHECK_FALSE(held.contains("Switch brick"));
    REQUIRE(sections[1].entries.size() == 2);
    CHECK(sections[1].entries[0].label == "Pink square");
    CHECK(sections[1].entries[0].help == "Links the keys and gates that carry this mark.");
}

TEST_CASE("a level's print tells its pieces and wiring apart") {
    std::vector<Level> levels(5, vaultLevel());
    levels[1].pieces[0].at.x += 1;
    levels[2].pieces[0].motion.emplace_back();
    levels[3].pieces[0].grid.set({1, 0}, Brick{});
    levels[4].pieces[0].grid.set({2, 0}, Brick{.kind = BrickKind::Key, .channel = 4});
    std::set<std::uint64_t> prints;
    for (const LevelPrint& print : identityOf({.levels = levels}).levels)
        prints.insert(print.content);
    CHECK(prints.size() == levels.size());
}

TEST_CASE("a ball's trail starts afresh where it leaves a portal") {
    Scene scene(makeStage(vaultLevel(), quietRules()));
    scene.launch(scene.game.centerOf({6, 1, 1}, 0) + Vec2{0, 60}, {0, -1});
    const Event jump = scene.runUntil(EventType::Portal);
    Effects effects;
    for (const Event& event : scene.log.events)
        effects.onEvent(event);
    effects.update(scene.game, lookOf(Theme::Flat), 0);
    CHECK(effects.traceOf(jump.ball)->turns == std::vector{jump.position});
}

TEST_CASE("keys, channels, gates and goals each have their sound") {
    const auto tonesOfBreaking = [](Cell cell) {
        Scene scene(makeStage(vaultLevel(), quietRules()));
        scene.launch(scene.game.centerOf({cell, 1}, 0) - Vec2{0, 30}, {0, 1});
        scene.runUntil(EventType::Break);
        Melody melody;
        std::set<Tone> tones;
        for (const Event& event : scene.log.events)
            if (const std::optional<Note> note = melody.noteFor(event))
                tones.insert(note->tone);
        return tones;
    };
    CHECK(tonesOfBreaking({2, 0}) == std::set{Tone::Launch, Tone::Key, Tone::ChannelOn, Tone::GateOpens});
    CHECK(tonesOfBreaking({0, 0}) == std::set{Tone::Launch, Tone::Goal});
}

TEST_CASE("sights of a piece that an edit has taken away are dropped") {
    const Game game(makeStage(packOf({"1"}), 0), 1);
    Effects effects;
    effects.onEvent({.type = EventType::Break, .cell = {3, 3, 7}});
    effects.update(game, lookOf(Theme::Flat), 0);
    CHECK_FALSE(effects.busy());
}

} // namespace brickyard::test
