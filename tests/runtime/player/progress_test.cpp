#include "core/generate/generator.hpp"
#include "runtime/player/flow/record_key.hpp"
#include "tests/runtime/support/player_rig.hpp"
#include "tests/support/grids.hpp"

namespace brickyard::test {
namespace {

Level scatteredLevel(Random& random, bool named) {
    Level level = {.name = named ? fmt::format("Room {}", random.next()) : "", .grid = BrickGrid(9, 6)};
    for (int cell = 0; cell < 54; ++cell)
        if (random.chance(0.7))
            level.grid.set({cell % 9, cell / 9}, Brick{.hp = 1 + static_cast<int>(random.below(3))});
    return level;
}

Pack scatteredGame(Random& random, int levels, Pack pack = {.id = "a", .title = "Orchard"}, bool named = true) {
    while (std::ssize(pack.levels) < levels)
        pack.levels.push_back(scatteredLevel(random, named));
    return pack;
}

struct BookFixture {
    void store(const Pack& pack, const PackRecord& record) {
        changeRecordIn(book, identityOf(pack), [&](PackRecord& stored) { stored = record; });
    }
    PackRecord find(const Pack& pack) const { return findRecord(book, identityOf(pack)); }

    void checkApart(const Pack& one, const Pack& other) {
        book.clear();
        store(one, {70, 0, {0}});
        CHECK(find(other) == PackRecord{});
        store(other, {5});
        CHECK(find(one) == PackRecord{70, 0, {0}});
        CHECK(find(other) == PackRecord{5});
    }

    RecordBook book;
    Random random{11};
};

const std::vector<Pack> everyLabel = {{.id = "a", .title = "Orchard"}, {.id = "a"}, {.title = "Orchard"}, {}};

} // namespace

TEST_CASE_FIXTURE(BookFixture, "marks follow levels that are inserted, moved, renamed and touched up") {
    for (int round = 0; round < 200; ++round) {
        CAPTURE(round);
        book.clear();
        Pack pack = scatteredGame(random, 3 + static_cast<int>(random.below(6)), everyLabel[round % 4], round % 3 != 0);
        // The notes, which are no part of a level's identity, say what must be found.
        pack.levels[0].notes = pack.levels[1].notes = "cleared";
        store(pack, {70, 0, {0, 1}});

        for (Level& level : pack.levels) {
            if (random.chance(0.3))
                level.name = fmt::format("New {}", random.next());
            if (random.chance(0.3))
                level.grid.set({static_cast<int>(random.below(9)), 2}, Brick{.hp = 9});
        }
        pack = scatteredGame(random, static_cast<int>(pack.levels.size() + random.below(5)), pack);
        for (int place = 1; place < std::ssize(pack.levels); ++place)
            std::swap(pack.levels[place], pack.levels[random.below(place + 1)]);
        if (random.chance(0.5))
            pack.title = "Deluxe";

        PackRecord wanted = {70};
        for (int place = 0; place < std::ssize(pack.levels); ++place) {
            if (pack.levels[place].notes == "cleared")
                wanted.cleared.insert(place);
        }
        CHECK(find(pack) == wanted);
    }
}

TEST_CASE_FIXTURE(BookFixture, "a mark goes by content before name, and waits for a level that was taken out") {
    const Pack pack = scatteredGame(random, 4);
    store(pack, {70, 0, {0}});
    Pack changed = pack;
    SUBCASE("names swapped") {
        std::swap(changed.levels[0].name, changed.levels[1].name);
        CHECK(find(changed).cleared == std::set{0});
    }
    SUBCASE("drawn anew under its name") {
        changed.levels[0].grid = scatteredLevel(random, false).grid;
        CHECK(find(changed).cleared == std::set{0});
    }
    SUBCASE("replaced, played, and put back") {
        changed.levels[0] = scatteredLevel(random, true);
        CHECK(find(changed) == PackRecord{70});
        store(changed, {80, 0, {1}});
        CHECK(find(pack) == PackRecord{80, 0, {0, 1}});
        CHECK(book.size() == 1);
    }
}

TEST_CASE_FIXTURE(BookFixture, "a sequel made from a copy is another game, even with the first game's tutorial") {
    for (int round = 0; round < 120; ++round) {
        CAPTURE(round);
        const Pack first = scatteredGame(random, 2 + round % 5, everyLabel[round % 4], round % 3 != 0);
        Pack sequel = first;
        sequel.levels.resize(random.below(2));
        sequel = scatteredGame(random, 2 + static_cast<int>(random.below(5)), sequel, round % 3 != 0);
        const bool keepsTitle = sequel.levels[0] != first.levels[0] && random.chance(0.5);
        if (!keepsTitle) {
            sequel.title += " 2";
            for (std::size_t place = 0; place < std::min(first.levels.size(), sequel.levels.size()); ++place)
                sequel.levels[place].name = first.levels[place].name;
        }
        checkApart(first, sequel);
    }
}

TEST_CASE_FIXTURE(BookFixture, "under one id and title, a single level in common makes an update") {
    for (int levels = 1; levels <= 5; ++levels) {
        CAPTURE(levels);
        book.clear();
        const Pack first = scatteredGame(random, levels);
        store(first, {70, 0, {0}});
        Pack update = scatteredGame(random, levels);
        CHECK(find(update) == PackRecord{});
        Level& last = update.levels.back();
        const PackRecord kept = {70, 0, {levels - 1}};
        last.name = first.levels[0].name;
        CHECK(find(update) == kept);
        last = {.name = "Renamed", .grid = first.levels[0].grid};
        CHECK(find(update) == kept);
        last.grid.set({0, 0}, Brick{.hp = 9});
        CHECK(find(update) == kept);
    }
}

TEST_CASE_FIXTURE(BookFixture, "under one title with no id, half the levels in common make an update") {
    const Pack first = scatteredGame(random, 4, {.title = "Reef"});
    store(first, {70, 0, {0}});
    Pack update = first;
    update.levels.resize(2);
    CHECK(find(scatteredGame(random, 4, update)) == PackRecord{70, 0, {0}});
    update.levels.resize(1);
    checkApart(first, scatteredGame(random, 4, update));
}

TEST_CASE_FIXTURE(BookFixture, "a game that is made endless keeps its progress, even under a new title") {
    Pack pack = scatteredGame(random, 3);
    store(pack, {70, 0, {0}});
    pack.title = "Deluxe";
    pack.endless = Endless{.seed = 3};
    CHECK(find(pack) == PackRecord{70, 0, {0}});
}

TEST_CASE_FIXTURE(BookFixture, "Continue goes by the marks as they stand after levels are moved") {
    const Pack first = scatteredGame(random, 5);
    store(first, {70, 2, {0, 1}});
    const auto resumesAt = [&](const std::vector<int>& order) {
        Pack moved = first;
        for (std::size_t place = 0; place < order.size(); ++place)
            moved.levels[place] = first.levels[order[place]];
        return standingIn(moved, find(moved)).resumeAt;
    };
    CHECK(resumesAt({0, 1, 2, 3, 4}) == 2);
    CHECK(resumesAt({2, 0, 3, 1, 4}) == 4);
    CHECK(resumesAt({0, 3, 2, 4, 1}) == 1);
}

TEST_CASE_FIXTURE(BookFixture, "packs from one seed with other options, or with other ids, are other games") {
    const auto generated = [](GeneratorRecipe recipe) {
        Pack pack = {.title = "Seed 7"};
        for (recipe.seed = 7; recipe.seed < 10; ++recipe.seed)
            pack.levels.push_back(generateLevel(recipe));
        return pack;
    };
    const Pack plain = generated({});
    for (const GeneratorRecipe& recipe :
         {GeneratorRecipe{.rows = 7}, {.density = 0.75}, {.maxHp = 3}, {.palette = Palette::Mono}, {.powerUps = 0.1}})
        checkApart(plain, generated(recipe));
    Pack other = generated({.rows = 7});
    for (const int place : {0, 1})
        other.levels[place].grid = plain.levels[place].grid;
    checkApart(plain, other);
    other = plain;
    other.rules.preset = Preset::Streak;
    checkApart(plain, other);

    const Pack one = scatteredGame(random, 3);
    other = one;
    other.id = "b";
    checkApart(one, other);
    checkApart(packOf({"11."}), packOf({"1.1"}));
}

TEST_CASE_FIXTURE(BookFixture, "a place among the endless levels keeps its distance from the designed ones") {
    Pack pack = scatteredGame(random, 2, {.title = "Deep", .endless = Endless{.seed = 5}});
    store(pack, {70, 9, {0, 1}});
    CHECK(standingIn(pack, find(pack)).resumeAt == 9);
    const Pack longer = scatteredGame(random, 3, pack);
    CHECK(find(longer) == PackRecord{70, 10, {0, 1}});
    CHECK(standingIn(longer, {70, 3, {2}}).resumeAt == 0);
    pack.endless->seed = 6;
    CHECK(find(pack) == PackRecord{});
}

TEST_CASE_FIXTURE(BookFixture, "a stored key is always spelt the same, and a cut one belongs to no game") {
    Pack pack = packOf({"12#"});
    pack.title = "Wall";
    pack.levels[0].grid.set({0, 0}, Brick{.color = Color::hex(0x20e060), .drop = BrickDrop::always(PowerUp::Laser)});
    store(pack, {70});
    const std::string key = book.begin()->first;
    CHECK(key == "game-APjLxJ0EAAAAAZq5uPTcv-_BCwH7_-aZ7cLgsu8By4GozwcAAP6zg_uf5WdOxCm-Jfgi7eUxvLNLTH5U-_DZNsJWTyh5AA");
    CHECK(readKey(key).has_value());
    for (std::size_t length = 0; length < key.size(); ++length)
        CHECK_FALSE(readKey(key.substr(0, length)).has_value());
}

TEST_CASE_FIXTURE(FlowFixture, "after the last level is cleared first, Continue offers the first that is not") {
    player.open(packOfLevels({{"1"}, {"#"}, {"2"}, {"11"}}));
    SUBCASE("the very first") {
        player.play(3);
    }
    SUBCASE("a later one") {
        player.play(0);
        rig.playUntil(PlayerView::Cleared);
        player.play(3);
    }
    const int wanted = player.record().cleared.empty() ? 0 : 2;
    rig.playUntil(PlayerView::Won);
    rig.wait(1);
    CHECK(rig.shows("Level 4 cleared"));
    rig.tap({PlayerKey::Enter});
    CHECK(rig.shows(fmt::format("Continue at level {}", wanted + 1)));
    rig.tap({PlayerKey::Enter});
    CHECK(player.run()->place() == wanted);
}

TEST_CASE_FIXTURE(FlowFixture, "a won game of one level shows as won") {
    start(packOfLevels({{"1"}}));
    rig.playUntil(PlayerView::Won);
    CHECK(rig.shows("You win!"));
    PlayerRig later(home.path());
    later.player.open(*player.pack());
    CHECK(later.shows("✓ Won"));
}

TEST_CASE_FIXTURE(FlowFixture, "two players of one game undo no settings and claim no false best") {
    PlayerRig other(home.path());
    for (PlayerRig* each : {&rig, &other}) {
        each->player.open(packOfLevels({{"1"}}));
        each->player.play(0);
    }
    player.changeSettings([](PlayerSettings& settings) { settings = {.volume = 2, .fullScreen = true}; });
    other.tap({PlayerKey::Mute});
    CHECK_FALSE(other.player.profile().settings().fullScreen);
    player.rereadStorage();
    CHECK(player.profile().settings().muted);
    CHECK(player.profile().settings().volume == 2);
    CHECK(PlayerRig(home.path()).player.profile().settings().fullScreen);

    rig.playUntil(PlayerView::Won);
    other.playUntil(PlayerView::Won);
    CHECK(rig.shows("New best: 10"));
    CHECK(other.shows("Score 10"));
}

} // namespace brickyard::test
