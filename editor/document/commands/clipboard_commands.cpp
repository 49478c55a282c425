#include "editor/document/commands/commands.hpp"

#include "core/base/text.hpp"
#include "core/import/open.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"
#include "editor/document/pieces/piece_commands.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace brickyard {
namespace {

constexpr std::string_view clipboardName = "The clipboard";

/// In the `meta` of copied levels: where each stood in its pack, from 0, which decided its speed.
constexpr const char* placesKey = "copiedFrom";

std::vector<int> placesOfCopied(const Pack& copied) {
    const nlohmann::json meta = nlohmann::json::parse(copied.meta, nullptr, false);
    std::vector<int> places;
    if (!meta.contains(placesKey))
        return places;
    for (const nlohmann::json& place : meta[placesKey]) {
        if (!place.is_number_unsigned() || place >= limits::levels)
            return {};
        places.push_back(place.get<int>());
    }
    return places;
}

void copyText(Editor& editor, const std::string& text, const std::string& notice) {
    if (!editor.clipboard().write(text))
        editor.notify("Copied, but only this editor can paste so much. Use a file to take it elsewhere.");
    else if (!notice.empty())
        editor.notify(notice);
}

/// Under the pointer, or else at the selection, and wholly inside the level if they fit.
Cell pasteOrigin(const Editor& editor, const BrickGrid& bricks) {
    Cell origin;
    if (const std::optional<Cell> hovered = editor.hoveredCell())
        origin = *hovered - Cell{bricks.columns() / 2, bricks.rows() / 2};
    else if (editor.hasSelection())
        origin = editor.selection().bounds().first;
    const BrickGrid& grid = editor.editedGrid();
    return {std::max(0, std::min(origin.column, grid.columns() - bricks.columns())),
            std::max(0, std::min(origin.row, grid.rows() - bricks.rows()))};
}

void pasteBricks(Editor& editor, const BrickGrid& bricks) {
    if (editor.hoveredCell())
        editor.pickPiece(editor.hovered()->place);
    const Cell origin = pasteOrigin(editor, bricks);
    editor.edit("Paste Bricks", [&](Edit& edit) { edit.paste(bricks, origin); });
    editor.setTool(ToolId::Select);
    if (!editor.editedGrid().contains(allCellsOf(bricks).last)) {
        editor.notify(fmt::format("The bricks are larger than this {}. Paste as New Level keeps them all.",
                                  editor.editedPiece() < 0 ? "level" : "piece"));
    }
}

} // namespace

void copyToClipboard(Editor& editor) {
    if (holdsPiece(editor)) {
        copyText(editor, formatLevel(levelOfPickedPieces(editor)), "");
        return;
    }
    if (!editor.hasSelection()) {
        copyLevels(editor);
        return;
    }
    editor.hover(std::nullopt);
    copyText(editor, formatGrid(editor.draft().selectedBricks()), "");
}

void copyLevels(Editor& editor) {
    Pack copied = {.author = editor.pack().author, .theme = editor.pack().theme, .rules = editor.pack().rules};
    const std::vector<int> chosen = editor.chosenLevels();
    for (const int index : chosen)
        copied.levels.push_back(editor.pack().levels[index]);
    copied.meta = nlohmann::json::object({{placesKey, chosen}}).dump();
    copyText(editor, formatPack(copied),
             fmt::format("Copied {}. Paste into this pack or another.", counted(std::ssize(copied.levels), "level")));
}

void copyShareCode(Editor& editor, bool wholePack) {
    const std::string code =
        wholePack ? toShareCode(editor.pack()) : toShareCode(packOfLevel(editor.pack(), editor.levelIndex()));
    copyText(editor, code,
             fmt::format("Copied the {}'s share code: {}.", wholePack ? "pack" : "level",
                         counted(std::ssize(code), "character")));
}

void pasteFromClipboard(Editor& editor, bool asLevel) {
    const std::string pasted = editor.clipboard().read();
    const std::string_view text = trimmed(withoutByteOrderMark(pasted));
    const bool isJson = text.starts_with('{');
    if (!isJson && !looksLikeShareCode(text)) {
        editor.report<void>(fail("The clipboard holds no bricks, level or share code."));
        return;
    }
    Result<Level> level = isJson ? parseLevel(text, clipboardName) : Result<Level>(fail(""));
    const bool hasPieces = level && !level->pieces.empty();
    const auto isEmpty = [](SortId sort) { return sort == noBrick; };
    if (hasPieces && !asLevel && std::all_of(level->grid.cells().begin(), level->grid.cells().end(), isEmpty)) {
        pastePieces(editor, std::move(level->pieces));
    } else if (level && (asLevel || hasPieces)) {
        addLevelAfterCurrent(editor, "Paste Level", std::move(*level));
    } else if (level) {
        pasteBricks(editor, level->grid);
    } else if (isJson && text.find(formatName) == std::string_view::npos) {
        editor.report(level);
    } else if (Result<OpenedPack> opened = openPackText(text, clipboardName); editor.report(opened)) {
        const std::vector<int> places = placesOfCopied(opened->pack);
        addLevelsFrom(editor, "Paste Level", std::move(opened->pack), places);
    }
}

} // namespace brickyard
