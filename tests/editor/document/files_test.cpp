#include "core/pack/limits.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/pack_json.hpp"
#include "editor/document/files/session.hpp"
#include "tests/editor/document/desk.hpp"
#include "tests/support/command.hpp"
#include "tests/support/lbreakout_sets.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pack.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <utility>

namespace brickyard::test {
namespace {

namespace fs = std::filesystem;

/// An editor whose questions wait for the test to answer them.
struct FileDesk : Desk, Prompts {
    std::optional<Question> question;
    std::optional<FileRequest> request;
    Preferences preferences;
    Session session;

    explicit FileDesk(std::optional<fs::path> recoveryFolder = {})
        : Desk("...."), session(*this, *this, preferences, std::move(recoveryFolder)) {}

    void ask(Question asked) override { question = std::move(asked); }
    void chooseFile(FileRequest asked) override { request = std::move(asked); }

    void answer(std::string_view label) {
        REQUIRE(question);
        const Question asked = *std::exchange(question, std::nullopt);
        const auto choice = std::find_if(asked.choices.begin(), asked.choices.end(),
                                         [&](const auto& each) { return each.label == label; });
        REQUIRE(choice != asked.choices.end());
        if (choice->chosen)
            choice->chosen();
    }

    void choose(const fs::path& path) {
        REQUIRE(request);
        std::exchange(request, std::nullopt)->chosen(path);
    }

    void waitForRecoveryCopy() {
        session.keepSafe(0);
        session.keepSafe(Recovery::delaySeconds);
        report(session.recovery().finishWriting());
    }
};

/// Every write past a few bytes fails, as on a full disk.
struct FullDisk {
    rlimit before = {};

    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tiny = {16, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before); }
};

std::string fileOfRow(const char* row) {
    return formatPack(packOf({row}));
}

} // namespace

TEST_CASE("Save, then Cancel in the file dialog, leaves the editor open with the work") {
    const TempDir folder;
    FileDesk desk;
    bool closed = false;
    desk.stroke({{0, 0}});
    desk.session.close([&] { closed = true; });
    desk.answer("Save");
    REQUIRE(desk.request);
    desk.request.reset();
    CHECK(!closed);
    CHECK(desk.session.windowTitle() == "*Untitled - Brickyard");

    desk.session.close([&] { closed = true; });
    desk.answer("Save");
    desk.choose(folder / "мой 关卡 1.json");
    CHECK(closed);
    CHECK(desk.session.windowTitle() == "мой 关卡 1.json - Brickyard");
    CHECK(valueOf(loadPack(folder / "мой 关卡 1.json")) == desk.pack());
}

TEST_CASE("a save to a full disk leaves the old file whole, says why and keeps the editor open") {
    const TempDir folder;
    writeContent(folder / "pack.json", fileOfRow("1..."));
    FileDesk desk;
    desk.session.open(folder / "pack.json");
    desk.stroke({{1, 0}});
    bool closed = false;
    desk.session.close([&] { closed = true; });
    {
        const FullDisk full;
        desk.answer("Save");
    }
    REQUIRE(desk.question);
    checkMentions(desk.question->text, "pack.json");
    CHECK(!closed);
    CHECK(desk.document().modified());
    CHECK(contentOf(folder / "pack.json") == fileOfRow("1..."));
}

TEST_CASE("a failed load says why and changes nothing") {
    const TempDir folder;
    writeContent(folder / "bad.json", "{\"format\": ");
    FileDesk desk(folder / "recovery");
    desk.stroke({{0, 0}});
    desk.session.open(folder / "bad.json");
    desk.answer("Don't Save");
    checkMentions(desk.question->text, "bad.json");
    CHECK(desk.picture() == "1...");
    CHECK(desk.session.windowTitle() == "*Untitled - Brickyard");
}

TEST_CASE("load, then save, changes nothing, and keeps links and permissions") {
    const TempDir folder;
    Pack pack = randomPack(3);
    pack.levels.resize(limits::levels, Level{.grid = gridOf({"1#"})});
    const std::string text = formatPack(pack);
    writeContent(folder / "real.json", text);
    const fs::perms permissions = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(folder / "real.json", permissions);
    fs::create_symlink("real.json", folder / "link.json");

    FileDesk desk;
    desk.session.open(folder / "link.json");
    desk.session.save();
    CHECK(!desk.question);
    CHECK((contentOf(folder / "real.json") == text));
    CHECK(fs::is_symlink(folder / "link.json"));
    CHECK(fs::status(folder / "real.json").permissions() == permissions);
}

TEST_CASE("a file that another program changes is reloaded if unmodified, and never overwritten unasked") {
    const TempDir folder;
    const fs::path file = folder / "pack.json";
    writeContent(file, fileOfRow("1."));
    FileDesk desk;
    desk.session.open(file);
    CHECK(!desk.session.followFile());

    writeContent(file, fileOfRow("22."));
    CHECK(desk.session.followFile());
    CHECK(desk.picture() == "22.");

    desk.stroke({{2, 0}});
    writeContent(file, fileOfRow("333."));
    SUBCASE("noticed only at the save") {}
    SUBCASE("noticed at once") {
        CHECK(desk.session.followFile());
        desk.answer("Keep Mine");
        CHECK(!desk.session.followFile());
    }
    desk.session.save();
    CHECK(desk.picture() == "221");
    CHECK(contentOf(file) == fileOfRow("333."));
    desk.answer("Overwrite");
    CHECK(valueOf(loadPack(file)) == desk.pack());

    writeContent(file, "<<<<<<< HEAD");
    CHECK(desk.session.followFile());
    CHECK(desk.picture() == "221");
    CHECK(desk.document().modified());
}

TEST_CASE("a slip in a text editor is forgotten once it is put right") {
    const TempDir folder;
    const fs::path file = folder / "pack.json";
    writeContent(file, fileOfRow("1."));
    FileDesk desk;
    desk.session.open(file);
    for (const char* row : {"1.", "22."}) {
        writeContent(file, "{,");
        CHECK(desk.session.followFile());
        desk.answer("OK");
        CHECK(desk.document().modified());
        writeContent(file, fileOfRow(row));
        CHECK(desk.session.followFile());
        CHECK(desk.picture() == row);
        CHECK_FALSE(desk.document().modified());
    }
}

TEST_CASE("work that another program overwrote on disk is not lost") {
    const TempDir folder;
    const fs::path file = folder / "pack.json";
    writeContent(file, fileOfRow("1."));
    FileDesk desk;
    desk.session.open(file);
    desk.stroke({{1, 0}});
    desk.session.save();
    const Pack saved = desk.pack();
    Pack theirs = packOf({"333"}, Preset::Neon);
    theirs.levels.push_back(theirs.levels[0]);

    SUBCASE("a reload is one undo step") {
        valueOf(savePack(file, theirs));
        CHECK(desk.session.followFile());
        CHECK(formatPack(desk.pack()) == contentOf(file));
        CHECK(!desk.document().modified());
        CHECK(!desk.session.followFile());
    }
    SUBCASE("undoing to what was saved leaves the pack modified") {
        desk.run("level.duplicate");
        valueOf(savePack(file, theirs));
        CHECK(desk.session.followFile());
        desk.answer("Keep Mine");
    }
    desk.run("edit.undo");
    CHECK(desk.pack() == saved);
    CHECK(desk.document().modified());
}

TEST_CASE("an LBreakout set that was opened is never written") {
    const TempDir folder;
    const fs::path set = folder / "Original";
    fs::copy_file(lbreakoutFolder / "LBreakout1", set);
    const std::string before = contentOf(set);
    FileDesk desk;
    desk.session.open(set);
    CHECK(desk.document().levelCount() > 1);
    desk.session.save();
    CHECK(desk.request->start.filename() == "Original.json");
    desk.choose(set);
    CHECK(desk.question->title == "The pack was not saved");
    CHECK(!desk.session.checkExportTarget(set));
    CHECK(contentOf(set) == before);
}

TEST_CASE("two people each add a level, and the files merge") {
    const TempDir folder;
    Pack pack = packOf({"12"});
    pack.levels.push_back({.name = "Middle", .grid = gridOf({"34"})});
    pack.levels.push_back({.name = "End", .grid = gridOf({"56"})});
    writeContent(folder / "base.json", formatPack(pack));
    for (const int after : {0, 2}) {
        FileDesk desk;
        desk.session.open(folder / "base.json");
        desk.document().showLevel(after);
        desk.run("level.add");
        desk.stroke({{0, after}});
        desk.session.saveAs();
        desk.choose(folder / fmt::format("{}.json", after));
    }
    const CommandResult merged = runShell("diff3 -m 0.json base.json 2.json", folder.path());
    CHECK(merged.status == 0);
    CHECK(valueOf(parsePack(merged.output, "merged")).levels.size() == 5);
}

TEST_CASE("unsaved work is offered after a crash, and two editors do not disturb each other's") {
    const TempDir folder;
    FileDesk other(folder.path());
    other.stroke({{3, 0}});
    other.waitForRecoveryCopy();
    {
        FileDesk crashing(folder.path());
        CHECK(crashing.session.abandonedWork().empty());
        crashing.stroke({{0, 0}, {1, 0}});
        crashing.waitForRecoveryCopy();
    }
    for (const bool recovers : {false, true, true}) {
        FileDesk next(folder.path());
        std::vector<AbandonedWork> offered = next.session.abandonedWork();
        REQUIRE(offered.size() == 1);
        if (recovers)
            next.session.recover(std::move(offered[0]));
        CHECK(next.picture() == (recovers ? "11.." : "...."));
        CHECK(next.document().modified() == recovers);
    }
    FileDesk(folder.path()).session.abandonedWork().at(0).copy.discard();
    other.session.close([] {});
    other.answer("Don't Save");
    CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("recovered work belongs to its file again") {
    const TempDir folder;
    const fs::path file = folder / "a \"quoted\" name.json";
    writeContent(file, fileOfRow("1."));
    {
        FileDesk crashing(folder / "recovery");
        crashing.session.open(file);
        crashing.stroke({{1, 0}});
        crashing.waitForRecoveryCopy();
    }
    FileDesk next(folder / "recovery");
    next.session.recover(std::move(next.session.abandonedWork().at(0)));
    next.session.save();
    CHECK(Desk::pictureOf(valueOf(loadPack(file)).levels[0].grid) == "11");
    CHECK(fs::is_empty(folder / "recovery"));
}

TEST_CASE("each copy is offered with its time and the level that was open, and so are older and damaged ones") {
    const TempDir folder;
    {
        FileDesk crashing(folder.path());
        crashing.run("level.duplicate");
        crashing.stroke({{2, 0}});
        crashing.waitForRecoveryCopy();
    }
    // As the first release wrote them, without the level.
    writeContent(folder / "0123456789abcdef.json", fileOfRow("33"));
    writeContent(folder / "0123456789abcdef.origin", "\"/games/old.json\"\n\"\"\n1234\n");
    fs::last_write_time(folder / "0123456789abcdef.json", fs::file_time_type::clock::now() - std::chrono::hours(5));
    writeContent(folder / "cut.json", "{");
    fs::last_write_time(folder / "cut.json", fs::file_time_type::clock::now() - std::chrono::hours(73));

    FileDesk desk(folder.path());
    std::vector<AbandonedWork> offered = desk.session.abandonedWork();
    REQUIRE(offered.size() == 3);
    CHECK(offered[0].content == "2 levels · Level 2");
    CHECK(Desk::pictureOf(offered[0].picture.levels[0].grid) == "..1.");
    CHECK(offered[1].name == "old.json");
    CHECK(Desk::pictureOf(offered[1].picture.levels[0].grid) == "33");
    checkMentions(offered[1].written, "5 hours ago");
    CHECK_FALSE(offered[2].readable);
    checkMentions(offered[2].written, "3 days ago");

    desk.session.recover(std::move(offered[0]));
    CHECK(desk.levelIndex() == 1);
    desk.session.recover(std::move(offered[1]));
    desk.answer("Don't Save");
    CHECK(desk.session.windowTitle() == "*old.json - Brickyard");
}

TEST_CASE("proofs that are renewed after a save reach its file, and no other") {
    const TempDir folder;
    const fs::path file = folder / "pack.json";
    writeContent(file, fileOfRow("1."));
    FileDesk desk;
    desk.session.open(file);
    const auto renewsInFile = [&](const char* replay) {
        const Proof proof = {.by = "expert", .hash = "0", .replay = replay};
        desk.document().renewProofs({{0, proof}});
        desk.session.keepSafe(0);
        desk.session.keepSafe(0);
        return valueOf(loadPack(file)).levels[0].proof == proof;
    };
    CHECK_FALSE(renewsInFile("only-opened"));
    desk.session.save();
    CHECK(renewsInFile("saved"));
    CHECK_FALSE(desk.document().modified());
    CHECK_FALSE(desk.session.followFile());

    SUBCASE("not with unsaved edits") {
        desk.stroke({{1, 0}});
    }
    SUBCASE("not over another program's changes") {
        writeContent(file, fileOfRow("333"));
    }
    CHECK_FALSE(renewsInFile("later"));
}

TEST_CASE("where no recovery copy can be kept, the editor says so once and carries on") {
    const TempDir folder;
    writeContent(folder / "file", "");
    for (const std::optional<fs::path>& place : {std::optional<fs::path>(), std::optional(folder / "file/recovery")}) {
        FileDesk desk(place);
        desk.stroke({{0, 0}});
        for (int second = 0; second < 30; ++second)
            desk.session.keepSafe(second);
        const std::vector<Notice> notices = desk.takeNotices();
        REQUIRE(notices.size() == 1);
        checkMentions(notices[0].text, "No recovery copy");
    }
}

TEST_CASE("preferences come back, and damaged ones are set aside") {
    const TempDir folder;
    const fs::path file = folder / "new/editor.json";
    Preferences preferences = {.overlay = FindingsOverlay::Ball,
                               .muted = true,
                               .right = {180.5, false, "Rules"},
                               .shortcuts = {{"tool.line", "K"}}};
    preferences.showsWiring = false;
    preferences.addRecentFile("/关卡.json");
    valueOf(savePreferences(file, preferences));
    CHECK(valueOf(loadPreferences(file)) == preferences);

    writeContent(file, "{\"numbers\": 3");
    checkMentions(messageOf(loadPreferences(file)), "editor.json.damaged");
    CHECK(contentOf(folder / "new/editor.json.damaged") == "{\"numbers\": 3");
}

TEST_CASE("released preferences open with their meanings, and are saved as they were") {
    const TempDir folder;
    const fs::path released = sourcePath("tests/released/editor/editor.json");
    const Preferences preferences = valueOf(loadPreferences(released));
    CHECK(preferences == Preferences{.showsGrid = false,
                                     .overlay = FindingsOverlay::LeftLast,
                                     .hintStep = 2,
                                     .windowWidth = 1440,
                                     .windowHeight = 900,
                                     .right = {320, true, "Rules"},
                                     .lastFolder = "/home/designer",
                                     .shortcuts = {{"file.save-as", "F12"}},
                                     .recentFiles = {"/home/designer/game.json"}});
    valueOf(savePreferences(folder / "editor.json", preferences));
    CHECK(contentOf(folder / "editor.json") == contentOf(released));
}

TEST_CASE("a preference that is out of range becomes the nearest that is not") {
    const TempDir folder;
    writeContent(folder / "editor.json",
                 R"({"numbers": {"play.bot": 1e300, "findings.overlay": -4, "view.interface-size": 9}})");
    CHECK(valueOf(loadPreferences(folder / "editor.json")) == Preferences{.bot = Skill::Perfect, .interfaceSize = 2});
}

} // namespace brickyard::test
