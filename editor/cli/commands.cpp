#include "editor/cli/commands.hpp"

#include "core/base/text.hpp"
#include "editor/cli/output_file.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace brickyard::cli {

Result<int> levelIndex(const Pack& pack, int level) {
    const auto count = static_cast<int>(pack.levels.size());
    if (level > count && !pack.endless)
        return fail("there is no level {}: the pack has {}", level, counted(count, "level"));
    return level - 1;
}

Result<OpenedPack> openSourceOf(const std::string& source, const std::string& output,
                                const std::vector<std::string_view>& extensions) {
    if (const Result<> distinct = checkNotSource(source, output); !distinct)
        return tl::unexpected(distinct.error());
    const std::string extension = std::filesystem::path(output).extension().string();
    const auto fits = [&](std::string_view known) { return equalsIgnoringCase(extension, known); };
    if (!extension.empty() && std::none_of(extensions.begin(), extensions.end(), fits))
        return fail("{}: not written, since this command makes only {} files.", printable(output),
                    fmt::join(extensions, ", "));
    return openPack(source);
}

Result<ExitStatus> finished(const Result<>& step) {
    return step.map([] { return ExitStatus::Done; });
}

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void tell(std::string_view message) {
    std::fflush(stdout);
    const std::string line = std::string(message) + '\n';
    std::fwrite(line.data(), 1, line.size(), stderr);
}

void tellError(const Error& error) {
    tell("brickyard: " + error.message);
}

std::string levelInWords(const Pack& pack, int index) {
    const std::string& name = pack.levels[index].name;
    return fmt::format("level {}{}", index + 1, name.empty() ? "" : " " + inQuotes(name));
}

std::string problemInWords(std::string_view file, const Pack& pack, const Problem& problem) {
    constexpr int cellsShown = 8;
    std::string text =
        fmt::format("{}: {}: {}: {} [{}]", printable(file), levelInWords(pack, problem.level),
                    nameOf(problem.severity(), severityNames), problem.message, nameOf(problem.code, problemCodeNames));
    const auto cells = std::ssize(problem.cells);
    const std::vector<Piece>& pieces = pack.levels[problem.level].pieces;
    for (int index = 0; index < cells && index < cellsShown; ++index) {
        const BrickId cell = problem.cells[index];
        text += fmt::format("{} ({}, {})", index == 0 ? "\n    at (column, row), from 0:" : "", cell.column, cell.row);
        // A piece is named once, after the last of its cells.
        const bool more = index + 1 < cells && index + 1 < cellsShown;
        if (more && problem.cells[index + 1].grid == cell.grid)
            continue;
        if (const GridPlace place = placeOfGrid(pieces, cell.grid); place.piece >= 0)
            text += fmt::format(" in piece {}{}", place.piece + 1,
                                pieces[place.piece].copies > 1 ? fmt::format(", copy {}", place.copy + 1) : "");
        text += more ? ";" : "";
    }
    if (cells > cellsShown)
        text += fmt::format(" and {} more", withCommas(cells - cellsShown));
    return text;
}

Result<BotJob> openBotJob(const std::string& pack, int level, const std::string& skill, std::optional<double> seconds) {
    const Result<Skill> named = parseName<Skill>("skill", skill, skillNames);
    if (!named)
        return tl::unexpected(named.error());
    Result<OpenedPack> opened = openPack(pack);
    if (!opened)
        return tl::unexpected(opened.error());
    const Result<int> index = levelIndex(opened->pack, level);
    if (!index)
        return tl::unexpected(index.error());

    BotJob job = {std::move(opened->pack), *index, *named};
    if (seconds)
        job.timeLimit = static_cast<Tick>(std::lround(*seconds * ticksPerSecond));
    return job;
}

} // namespace brickyard::cli
