#include "editor/cli/problem_text.hpp"

#include "core/base/text.hpp"

namespace brickyard::cli {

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
    for (int index = 0; index < cells && index < cellsShown; ++index)
        text += fmt::format("{} ({}, {})", index == 0 ? "\n    at (column, row), from 0:" : "",
                            problem.cells[index].column, problem.cells[index].row);
    if (cells > cellsShown)
        text += fmt::format(" and {} more", withCommas(cells - cellsShown));
    return text;
}

} // namespace brickyard::cli
