#include "core/platform/files.hpp"
#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace brickyard::test {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t entriesIn(const TempDir& folder) {
    return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
}

/// Permissions do not bind root, so a test that runs as root gives that up for a while.
class OrdinaryUser {
public:
    OrdinaryUser() : m_wasRoot(geteuid() == 0 && seteuid(65534) == 0) {}
    ~OrdinaryUser() {
        if (m_wasRoot)
            std::ignore = seteuid(0);
    }

private:
    bool m_wasRoot;
};

} // namespace

TEST_CASE("a file with any name is written, replaced and read") {
    const TempDir folder;
    const fs::path path = folder / ("мои 关卡 " + std::string(230, 'n'));
    valueOf(writeFileAtomically(path, "the first and longer"));
    valueOf(writeFileAtomically(path, std::string("a\0b", 3)));
    CHECK(valueOf(readFile(path, 3)) == std::string("a\0b", 3));
    CHECK(entriesIn(folder) == 1);
}

TEST_CASE("reading says why it cannot") {
    const TempDir folder;
    writeContent(folder / "four", "1234");
    checkMentions(messageOf(readFile(folder / "four", 3)), "four: the file is larger than the limit of 3 bytes");
    checkMentions(messageOf(readFile("/dev/zero", 1 << 20)), "limit of 1 MiB");
    checkMentions(messageOf(readFile(folder / "none", 9)), "none: cannot read it: No such file");
    checkMentions(messageOf(readFile(folder.path(), 9)), "Is a directory");
}

TEST_CASE("saving keeps permissions, and a new file follows the umask") {
    const TempDir folder;
    const mode_t before = umask(027);
    writeContent(folder / "pack", "old");
    umask(before);
    CHECK(fs::status(folder / "pack").permissions() == fs::perms(0640));
    fs::permissions(folder / "pack", fs::perms(0666));
    writeContent(folder / "pack", "new");
    CHECK(fs::status(folder / "pack").permissions() == fs::perms(0666));
}

TEST_CASE("saving follows symbolic links, even to a file that is yet to be made") {
    const TempDir folder;
    fs::create_directory(folder / "inner");
    fs::create_symlink("inner/second", folder / "first");
    fs::create_symlink("../real", folder / "inner/second");
    for (const char* content : {"made", "replaced"}) {
        writeContent(folder / "first", content);
        CHECK(contentOf(folder / "real") == content);
        CHECK(fs::is_symlink(folder / "first"));
        CHECK(fs::is_symlink(folder / "inner/second"));
    }
    CHECK(isSameFile(folder / "first", folder / "real"));

    fs::create_symlink("loop", folder / "loop");
    checkMentions(messageOf(writeFileAtomically(folder / "loop", "")), "symbolic links");
}

TEST_CASE("a save that fails says why, and changes nothing") {
    const OrdinaryUser user;
    const TempDir folder;
    const fs::path path = folder / "pack";
    writeContent(path, "old");

    SUBCASE("no room") {
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual = {};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small = {100, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        const Result<> written = writeFileAtomically(path, std::string(5000, 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);
        checkMentions(messageOf(written), "pack: cannot write it: File too large");
    }
    SUBCASE("a read-only file") {
        fs::permissions(path, fs::perms(0444));
        checkMentions(messageOf(writeFileAtomically(path, "new")), "Permission denied");
    }
    SUBCASE("a read-only folder") {
        fs::permissions(folder.path(), fs::perms(0555));
        checkMentions(messageOf(writeFileAtomically(path, "new")), "Permission denied");
        fs::permissions(folder.path(), fs::perms(0755));
    }
    SUBCASE("no such place") {
        checkMentions(messageOf(writeFileAtomically(folder / "none/pack", "new")), "its folder does not exist");
        checkMentions(messageOf(writeFileAtomically(folder.path(), "new")), "Is a directory");
    }
    CHECK(contentOf(path) == "old");
    CHECK(entriesIn(folder) == 1);
}

TEST_CASE("a lock has one holder, and leaves nothing behind") {
    const TempDir folder;
    FileLock lock = valueOf(takeLock(folder / "work.lock"));
    CHECK(!takeLock(folder / "work.lock"));
    CHECK(!takeLock(folder / "work.lock")); // A refusal does not remove the holder's file.
    lock.reset();
    CHECK(entriesIn(folder) == 0);
    CHECK(takeLock(folder / "work.lock"));
}

TEST_CASE("listing and peeking pass over pipes, folders and hidden files") {
    const TempDir folder;
    writeContent(folder / "long", std::string(10'000, 'x'));
    writeContent(folder / ".hidden", "x");
    fs::create_directory(folder / "inner");
    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    CHECK(filesIn(folder.path()) == std::vector{folder / "long"});
    CHECK(filesIn("").empty());
    CHECK(startOfFile(folder / "long") == std::string(256, 'x'));
    for (const char* name : {"pipe", "inner", "missing"})
        CHECK(startOfFile(folder / name).empty());
}

} // namespace brickyard::test
