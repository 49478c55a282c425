#include "core/base/text.hpp"
#include "core/pack/json/json_writer.hpp"
#include "editor/cli/commands.hpp"

#include <algorithm>

namespace brickyard::cli {
namespace {

std::string infoAsJson(const Pack& pack) {
    JsonWriter json;
    json.object(JsonWriter::Layout::Lines, [&] {
        json.key("title").text(pack.title);
        json.key("author").text(pack.author);
        json.key("levels").list(JsonWriter::Layout::Lines, [&] {
            for (const Level& level : pack.levels) {
                json.element().object(JsonWriter::Layout::OneLine, [&] {
                    json.key("name").text(level.name);
                    json.key("columns").number(level.grid.columns());
                    json.key("rows").number(level.grid.rows());
                    json.key("bricks").number(level.brickCount());
                    json.key("hp").number(level.totalHp());
                    if (!level.pieces.empty())
                        json.key("pieces").number(static_cast<int>(level.pieces.size()));
                });
            }
        });
    });
    return json.finish();
}

std::string infoAsTable(const Pack& pack) {
    std::string text = fmt::format("{}{}{}\n", pack.title.empty() ? "Untitled" : printable(pack.title),
                                   pack.author.empty() ? "" : ", by ", printable(pack.author));
    text += fmt::format("{}{}, {} rules\n\n", counted(static_cast<std::int64_t>(pack.levels.size()), "level"),
                        pack.endless ? " and then endless" : "",
                        nameOf(pack.rules.preset.value_or(Preset::Classic), presetNames));
    const bool anyPieces =
        std::any_of(pack.levels.begin(), pack.levels.end(), [](const Level& level) { return !level.pieces.empty(); });
    text += fmt::format("Level     Size{}  Bricks  Hit points  Name\n", anyPieces ? "  Pieces" : "");
    int number = 0;
    for (const Level& level : pack.levels) {
        text += fmt::format("{:5}  {:>7}{}  {:6}  {:10}{}{}\n", ++number,
                            fmt::format("{}x{}", level.grid.columns(), level.grid.rows()),
                            anyPieces ? fmt::format("  {:6}", level.pieces.size()) : "", level.brickCount(),
                            level.totalHp(), level.name.empty() ? "" : "  ", printable(level.name));
    }
    return text;
}

} // namespace

Result<ExitStatus> run(const InfoOptions& options) {
    return finished(openPack(options.pack).map([&](const OpenedPack& opened) {
        print(options.json ? infoAsJson(opened.pack) : infoAsTable(opened.pack));
    }));
}

} // namespace brickyard::cli
