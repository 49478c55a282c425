#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {
namespace {

/// A copy of ./run on a make-believe system, where Emscripten is all that is missing. Nothing is really installed or
/// compiled: the PATH has only plain tools and these stand-ins.
struct RunFixture {
    RunFixture() {
        for (const char* folder : {"tools", "cmake", "build/bin", "build-web"})
            create_directories(root / folder);
        for (const char* part : {"run", "scripts"})
            copy(sourcePath(part), root / part);
        writeContent(root / "cmake/packages.txt", "build cmake command:cmake\nweb emscripten command:emcc\n");
        runShell("ln -s $(which bash dirname echo env flock grep install mkdir nproc rm touch xargs) tools",
                 root.path());
        script("build/bin/brickyard-editor", "echo editor opens");
        script("tools/cmake", "case $* in *web_template*) echo new >build-web/player.html ;; esac");
        script("tools/emcmake", "");
        script("tools/sudo", "\"$@\"");
        script("tools/apt-get", "echo \"$*\" >>apt.log; case $* in *emscripten*) touch installed ;; esac");
        script("tools/dpkg-query", "case $* in *emscripten*) [ -e installed ] || exit 1 ;; esac; echo installed");
    }

    void script(const char* path, const std::string& body) const {
        writeContent(root / path, "#!/bin/sh\n" + body + "\n");
        permissions(root / path, std::filesystem::perms::owner_all);
    }

    CommandResult run(const std::string& task = "") const {
        return runShell("PATH=$PWD/tools ./run " + task, root.path());
    }

    /// The editor opens, and the terminal and a refused export both give the reason.
    void checkOpensWithout(const char* reason) const {
        const CommandResult result = run();
        CHECK(result.output == "editor opens\n");
        checkMentions(result.errors, reason);
        CHECK_FALSE(exists(page));

        copy(programPath("brickyard"), root / "build/bin");
        const CommandResult refusal = runShell("build/bin/brickyard export " +
                                                   shellWord(sourcePath("levels/mini.json").string()) + " -o game.html",
                                               root.path());
        CHECK(refusal.status != 0);
        checkMentions(refusal.errors, reason);
        checkMentions(refusal.errors, "./run web");
    }

    TempDir root;
    std::filesystem::path page = root / "build/share/brickyard/web/player.html";
};

/// The commands of a release build that is configured with that environment and those options.
std::string commandsOf(const std::string& environment, const std::string& options = "") {
    const TempDir build;
    const CommandResult result = runShell(
        fmt::format("{} cmake --preset release -B {} {}", environment, shellWord(build.path().string()), options),
        sourcePath("."));
    REQUIRE_MESSAGE(result.status == 0, result.errors);
    return runShell("ninja -t commands brickyard_core", build.path()).output;
}

} // namespace

TEST_CASE_FIXTURE(RunFixture, "./run and ./run build install Emscripten and keep the web player fresh") {
    CHECK(run().output == "editor opens\n");
    CHECK(contentOf(page) == "new\n");
    writeContent(page, "old\n");
    CHECK(run("build").status == 0);
    CHECK(contentOf(page) == "new\n");
}

TEST_CASE_FIXTURE(RunFixture, "without apt the editor opens, and Emscripten is named") {
    remove(root / "tools/apt-get");
    checkOpensWithout("missing: emscripten");
}

TEST_CASE_FIXTURE(RunFixture, "if the install is refused the editor opens, and only ./run web tries again") {
    rename(root / "tools/apt-get", root / "apt-get");
    script("tools/apt-get", "touch tried; exit 100");
    checkOpensWithout("missing: emscripten");
    REQUIRE(remove(root / "tried"));
    CHECK(run().status == 0);
    CHECK_FALSE(exists(root / "tried"));
    CHECK(run("web").status != 0);

    rename(root / "apt-get", root / "tools/apt-get");
    CHECK(run("web").status == 0);
    CHECK(contentOf(page) == "new\n");
    CHECK(run().errors == "");
}

TEST_CASE_FIXTURE(RunFixture, "if the web build fails the editor opens, and the stale web player goes") {
    run();
    REQUIRE(exists(page));
    script("tools/cmake", "case $* in *web_template*) exit 1 ;; esac");
    checkOpensWithout("build with Emscripten failed");
}

TEST_CASE("a warning stops a user's build only if BRICKYARD_STRICT is set") {
    CHECK(commandsOf("BRICKYARD_STRICT=").find("-Werror") == std::string::npos);
    CHECK(commandsOf("BRICKYARD_STRICT=1").find("-Werror") != std::string::npos);
}

TEST_CASE_FIXTURE(RunFixture, "a build that began without ccache does not start over when it is installed") {
    script("ccache", "\"$@\"");
    const std::string path = "PATH=" + shellWord(root.path().string()) + ":$PATH";
    const std::string launcher = root / "ccache";
    CHECK(commandsOf(path).find(launcher) != std::string::npos);
    CHECK(commandsOf(path, "-DBRICKYARD_CCACHE=BRICKYARD_CCACHE-NOTFOUND").find(launcher) == std::string::npos);
}

} // namespace brickyard::test
