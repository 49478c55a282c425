#include "core/base/text.hpp"
#include "core/generate/generator.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"
#include "tests/bench/commands/timed_run.hpp"
#include "tests/support/command.hpp"
#include "tests/support/lbreakout_sets.hpp"

#include <algorithm>

namespace brickyard::bench {
namespace {

const std::string program = test::programPath("brickyard").string();

Pack generatedPack(int levels, int columns, int rows) {
    Pack pack;
    for (std::uint64_t seed = 0; std::ssize(pack.levels) < levels; ++seed)
        pack.levels.push_back(generateLevel({.seed = seed, .family = Family::Wall, .columns = columns, .rows = rows}));
    return pack;
}

std::filesystem::path largestSet() {
    std::filesystem::path largest;
    for (const auto& file : std::filesystem::directory_iterator(test::lbreakoutFolder)) {
        if (largest.empty() || file.file_size() > file_size(largest))
            largest = file;
    }
    return largest;
}

/// The same cells as a map of Tiled, in its usual CSV form.
std::string tiledMap(const BrickGrid& grid) {
    std::string cells;
    for (const SortId sort : grid.cells())
        cells += std::to_string(sort) + ',';
    cells.pop_back();
    return fmt::format(
        R"(<map version="1.8" orientation="orthogonal" width="{0}" height="{1}" tilewidth="16" tileheight="8">
<tileset firstgid="1" name="bricks" tilewidth="16" tileheight="8"/>
<layer id="1" name="bricks" width="{0}" height="{1}"><data encoding="csv">{2}</data></layer></map>)",
        grid.columns(), grid.rows(), cells);
}

void timeCommands() {
    const std::vector<std::string> packs = {"tiny.json", largestSet(), "large.json", "many.json"};
    fmt::print("{:28}{:>16}{:>16}{:>16}{:>16}\n", "Milliseconds (processor)", "one 9x6",
               largestSet().filename().string(), "one 256x256", "5,000 of 14x8");
    const auto row = [&](std::string_view label, std::vector<std::string> arguments, std::string_view input = "PACK") {
        fmt::print("{:28}", label);
        arguments.insert(arguments.begin(), program);
        for (std::size_t index = 0; index < packs.size(); ++index) {
            std::vector<std::string> command = arguments;
            const std::string own = std::to_string(index) + std::string(input);
            std::replace(command.begin(), command.end(), std::string("PACK"), input == "PACK" ? packs[index] : own);
            std::replace(command.begin(), command.end(), std::string("out.png"), std::to_string(index) + ".png");
            const TimedRun run = medianRun(command, std::to_string(index) + (label == "share" ? ".code" : ".out"));
            // Status 1 is a check that found errors, which some of LBreakout's levels have.
            fmt::print("{:>16}", run.status <= 1 ? describe(run) : (run.timedOut ? "over a minute" : "refused"));
            std::fflush(stdout);
        }
        fmt::print("\n");
    };
    row("info", {"info", "PACK", "--json"});
    row("fmt", {"fmt", "PACK", "-o", "out.json"});
    row("share", {"share", "PACK"});
    row("import, of that code", {"import", "PACK", "--force", "-o", "out.json"}, ".code");
    row("render", {"render", "PACK", "-o", "out.png"});
    row("import, of that picture", {"import", "PACK", "--force", "-o", "out.json"}, ".png");
    row("simulate", {"simulate", "PACK"});
    row("check", {"check", "PACK"});
    row("analyze --games 100", {"analyze", "PACK", "--games", "100"});
    row("export", {"export", "PACK", "--skip-broken", "-o", "out.json"});
    fmt::print(
        "{:28}{:>16}{:>48}\n", "generate",
        describe(medianRun({program, "generate", "--seed", "1", "--force", "-o", "out.json"})),
        describe(medianRun({program, "generate", "--seed", "1", "--count", "5000", "--force", "-o", "out.json"})));
}

void compareWithTiled(const BrickGrid& grid) {
    test::writeContent("large.tmx", tiledMap(grid));
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    const TimedRun tiled = medianRun({"tiled", "--export-map", "json", "large.tmx", "tiled.json"});
    const TimedRun ours = medianRun({program, "fmt", "large.json", "-o", "out.json"});
    if (tiled.status != 0) {
        fmt::print("\nTiled did not export the map (status {}).\n", tiled.status);
        return;
    }
    fmt::print(
        "\nLoad and save 256x256: Tiled {}, Brickyard {}: {:.1f} times as fast ({:.1f} by processor); target 10\n",
        describe(tiled), describe(ours), tiled.seconds / ours.seconds, tiled.cpuSeconds / ours.cpuSeconds);
}

/// `item(0),item(1),...`, until the file is nearly as large as it may be.
template <typename Item>
std::string fillerOf(Item item) {
    std::string text = item(0);
    for (int number = 1; text.size() < limits::fileBytes - 100'000; ++number)
        text.append(",").append(item(number));
    return text;
}

void timeLimits() {
    fmt::print("\n{:52}{:>16}{:>8}\n", "fmt under a 1 GiB cap; a refusal's target is 1,000", "Milliseconds", "");
    const auto row = [](std::string_view label, const std::string& text) {
        test::writeContent("limit.json", text);
        const TimedRun run = medianRun({"prlimit", "--as=1073741824", program, "fmt", "limit.json", "-o", "/dev/null"});
        const std::string message = test::contentOf("errors.txt");
        const bool named = message.find("limit ") != std::string::npos && run.status == 2;
        fmt::print("{:52}{:>16}  {}\n", label, describe(run), run.status == 0 ? "read" : (named ? "refused" : message));
    };
    const auto packText = [](const std::string& meta, const std::string& levels = R"({"legend":{},"rows":["."]})") {
        return R"({"format":"brickyard-pack","version":1,"meta":{)" + meta + R"(},"levels":[)" + levels + "]}";
    };
    const std::string zeros = fillerOf([](int) { return "0"; });
    const std::string keys = fillerOf([](int number) { return fmt::format("\"{:x}\":{{}}", number); });
    const std::string tooDeep = std::string(40, '[') + std::string(40, ']');

    row("a file of 65 MiB", std::string(65 << 20, ' '));
    row("64 MiB of levels", packText("", fillerOf([](int) { return R"({"legend":{},"rows":["."]})"; })));
    row("64 MiB of rows", packText("", R"({"legend":{},"rows":[)" + fillerOf([](int) { return "\".\""; }) + "]}"));
    row("a row of 60 MiB", packText("", R"({"legend":{},"rows":[")" + std::string(60 << 20, '.') + "\"]}"));
    row("16.7 million cells", formatPack({.levels = std::vector<Level>(255, {.grid = BrickGrid(256, 256)})}));
    row("64 MiB of brackets", packText("\"a\":" + std::string(63 << 20, '[')));
    row("64 MiB of numbers in meta", packText("\"a\":[" + zeros + "]"));
    row("the same, and then too deep", packText("\"a\":[" + zeros + "," + tooDeep + "]"));
    row("64 MiB of keys in meta", packText(keys));
    row("the same, and then too deep", packText(keys + ",\"z\":" + tooDeep));
    row("64 MiB of escapes in meta, and then too deep",
        packText("\"a\":[" + fillerOf([](int) { return R"("\n")"; }) + "," + tooDeep + "]"));
    std::string legend = R"("0000":{})";
    for (int number = 1; number < 1330; ++number)
        legend += fmt::format(R"(,"{:04x}":{{}})", number * 40503 % 65536);
    row("64 MiB of levels with unsorted legends",
        packText("", fillerOf([&](int) { return R"({"legend":{)" + legend + R"(},"rows":["...."]})"; })));
    row("a legend too long to save", packText("", R"({"legend":{)" + fillerOf([](int number) {
                                                      return fmt::format("\"{:06x}\":{{}}", number);
                                                  }) + R"(},"rows":["......"]})"));
    row("a share code of 100 MiB of text", toShareCode({.meta = std::string(100 << 20, ' ')}));
}

} // namespace
} // namespace brickyard::bench

int main(int argc, char** argv) {
    using namespace brickyard;
    const test::TempDir folder;
    current_path(folder.path());
    setenv("HOME", folder.path().c_str(), 1);

    const Pack large = bench::generatedPack(1, 256, 256);
    test::writeContent("tiny.json", formatPack(bench::generatedPack(1, 9, 6)));
    test::writeContent("large.json", formatPack(large));
    test::writeContent("many.json", formatPack(bench::generatedPack(limits::levels, 14, 8)));
    const auto asked = [&](std::string_view part) { return argc < 2 || part == argv[1]; };
    if (asked("commands"))
        bench::timeCommands();
    if (asked("tiled"))
        bench::compareWithTiled(large.levels.front().grid);
    if (asked("limits"))
        bench::timeLimits();
}
