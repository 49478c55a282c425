#include "core/analysis/checks/checks.hpp"
#include "core/base/text.hpp"
#include "core/pack/json/json_writer.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/progress_bar.hpp"

#include <algorithm>

namespace brickyard::cli {
namespace {

struct CheckedFile {
    std::string name;
    std::vector<Problem> problems;
    std::vector<std::vector<GridPlace>> places; ///< Of each problem's cells, so that the pack need not be kept.
};

std::vector<GridPlace> placesOf(const Pack& pack, const Problem& problem) {
    std::vector<GridPlace> places;
    places.reserve(problem.cells.size());
    for (const BrickId cell : problem.cells)
        places.push_back(placeOfGrid(pack.levels[problem.level].pieces, cell.grid));
    return places;
}

void writeProblem(JsonWriter& json, const std::string& file, const Problem& problem,
                  std::span<const GridPlace> places) {
    json.object(JsonWriter::Layout::OneLine, [&] {
        json.key("file").text(file);
        json.key("level").number(problem.level + 1);
        json.key("severity").text(nameOf(problem.severity(), severityNames));
        json.key("code").text(nameOf(problem.code, problemCodeNames));
        json.key("message").text(problem.message);
        json.key("cells").list(JsonWriter::Layout::OneLine, [&] {
            for (std::size_t index = 0; index < places.size(); ++index) {
                json.element().object(JsonWriter::Layout::OneLine, [&] {
                    json.key("column").number(problem.cells[index].column);
                    json.key("row").number(problem.cells[index].row);
                    if (places[index].piece >= 0) {
                        json.key("piece").number(places[index].piece);
                        json.key("copy").number(places[index].copy);
                    }
                });
            }
        });
    });
}

std::string problemsAsJson(std::span<const CheckedFile> files) {
    JsonWriter json;
    json.object(JsonWriter::Layout::Lines, [&] {
        json.key("problems").list(JsonWriter::Layout::Lines, [&] {
            for (const CheckedFile& file : files)
                for (std::size_t index = 0; index < file.problems.size(); ++index)
                    writeProblem(json.element(), file.name, file.problems[index], file.places[index]);
        });
    });
    return json.finish();
}

void printProblems(const CheckedFile& file, const Pack& pack) {
    int errors = 0;
    for (const Problem& problem : file.problems) {
        print(problemInWords(file.name, pack, problem) + '\n');
        errors += problem.severity() == Severity::Error;
    }
    const std::string found = file.problems.empty()
                                  ? "no problems"
                                  : fmt::format("{} and {}", counted(errors, "error"),
                                                counted(std::ssize(file.problems) - errors, "warning"));
    print(fmt::format("{}: {} in {}\n", printable(file.name), found, counted(std::ssize(pack.levels), "level")));
}

std::vector<Problem> checkWithProgress(const Pack& pack) {
    ProgressBar bar("Checking", static_cast<double>(pack.levels.size()));
    return checkPack(pack, {.onLevel = [&] { bar.advance(1); }});
}

} // namespace

Result<ExitStatus> run(const CheckOptions& options) {
    ExitStatus status = ExitStatus::Done;
    std::vector<CheckedFile> files;
    for (const std::string& name : options.packs) {
        // One file that is refused does not hide the problems of the others.
        const Result<OpenedPack> opened = openPack(name);
        if (!opened) {
            tellError(opened.error());
            status = ExitStatus::Refused;
            continue;
        }
        CheckedFile& file = files.emplace_back(CheckedFile{name, checkWithProgress(opened->pack)});
        for (const Problem& problem : file.problems)
            file.places.push_back(placesOf(opened->pack, problem));
        if (hasErrors(file.problems))
            status = std::max(status, ExitStatus::ChecksFailed);
        if (!options.json)
            printProblems(file, opened->pack);
    }
    if (options.json && !files.empty())
        print(problemsAsJson(files));
    return status;
}

} // namespace brickyard::cli
