#include "editor/ui/features.hpp"

#include "core/pack/limits.hpp"
#include "editor/document/commands/commands.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {
namespace {

bool drawThemeRow(std::optional<Theme>& theme, std::string_view inherited) {
    int index = theme ? static_cast<int>(*theme) + 1 : 0;
    std::vector<std::string_view> names = {inherited};
    names.insert(names.end(), themeNames.begin(), themeNames.end());
    ui::formRow("Theme");
    if (!ui::combo("theme", index, names))
        return false;
    theme = index == 0 ? std::nullopt : std::optional(static_cast<Theme>(index - 1));
    return true;
}

bool drawTextRow(const char* label, std::string& text, const char* hint = "") {
    ui::formRow(label);
    return ui::textField(label, text, hint);
}

bool drawNotesRow(std::string& notes) {
    ui::formRow("Notes");
    return ui::textArea("notes", notes, 2);
}

void drawLevelSize(Editor& editor) {
    int columns = editor.level().grid.columns();
    int rows = editor.level().grid.rows();
    ui::formRow("Columns", "Columns share the board's width.");
    bool resized = ui::intField("columns", columns, 1, limits::gridSide);
    ui::formRow("Rows");
    resized = ui::intField("rows", rows, 1, limits::gridSide) || resized;
    if (resized)
        resizeLevel(editor, columns, rows);
    ui::formRow("");
    ui::actionButton(editor, "level.resize", "", -1);
}

int goalCountOf(const Level& level) {
    int goals = 0;
    for (int piece = -1; piece < std::ssize(level.pieces); ++piece) {
        const int copies = piece < 0 ? 1 : level.pieces[piece].copies;
        level.gridOf(piece).forEachBrick([&](Cell, const Brick& brick) { goals += tidied(brick).goal ? copies : 0; });
    }
    return goals;
}

/// On the right of the heading, and under it if there are goals.
void drawLevelContents(const Level& level) {
    const std::string contents =
        fmt::format("{} · {}", counted(level.brickCount(), "brick"), counted(level.totalHp(), "hit point"));
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const float left = std::max(right - ui::textWidth(contents), ImGui::GetItemRectMax().x + ui::px(12));
    ui::drawText({left, ImGui::GetItemRectMin().y}, contents, ui::colors::faint, right - left + 1);
    if (const int goals = goalCountOf(level); goals > 0)
        ui::wrapped(goals == 1 ? "It is cleared when its goal is broken."
                               : fmt::format("It is cleared when its {} are broken.", counted(goals, "goal")));
}

void drawLevelDetails(Editor& editor) {
    const auto edit = [&](std::string_view label, const std::function<void(Level&)>& change) {
        editor.report(editor.document().editLevel(editor.levelIndex(), label, change, Merge::Yes));
    };
    // What is being typed must never land in another level.
    ImGui::PushID(static_cast<int>(editor.document().levelId()));
    ui::heading(fmt::format("Level {} of {}", editor.levelIndex() + 1, withCommas(editor.document().levelCount())));
    drawLevelContents(editor.level());
    if (std::string name = editor.level().name; drawTextRow("Name", name))
        edit("Rename Level", [&](Level& level) { level.name = name; });
    if (std::string author = editor.level().author; drawTextRow("Author", author, "The pack's"))
        edit("Change Level's Author", [&](Level& level) { level.author = author; });
    if (std::string notes = editor.level().notes; drawNotesRow(notes))
        edit("Change Level's Notes", [&](Level& level) { level.notes = notes; });
    if (std::optional<Theme> theme = editor.level().theme; drawThemeRow(theme, "the pack's"))
        edit("Change Level's Theme", [&](Level& level) { level.theme = theme; });
    drawLevelSize(editor);
    ImGui::PopID();
}

bool drawEndlessRows(std::optional<Endless>& endless) {
    static constexpr std::array<std::string_view, 4> names = {"the game ends", "generated levels", "a row more each",
                                                              "the pack repeats"};
    const std::optional<Endless> before = endless;
    int index = endless ? static_cast<int>(endless->mode) + 1 : 0;
    ui::formRow("Afterwards", "What follows the last level. All but the first make the pack endless.");
    ui::combo("endless", index, names);
    if (index == 0) {
        endless.reset();
        return before.has_value();
    }
    endless = endless.value_or(Endless());
    endless->mode = static_cast<EndlessMode>(index - 1);
    if (endless->mode == EndlessMode::Curve) {
        ui::formRow("Seed", "The same seed gives every player the same levels.");
        ui::seedField("seed", endless->seed);
        ui::formRow("Start at", "The place on the difficulty curve where the generated levels begin.");
        ui::intField("from", endless->from, 1, 1000);
        ui::formRow("Families", "With the moving ones, the seed gives other levels.");
        int moving = endless->version - 1;
        ui::combo("families", moving, std::array<std::string_view, 2>{"still ones", "moving ones too"});
        endless->version = moving + 1;
    }
    return endless != before;
}

void drawPackDetails(Editor& editor) {
    const auto edit = [&](std::string_view label, const std::function<void(Pack&)>& change) {
        editor.report(editor.document().editPack(label, change, Merge::Yes));
    };
    ui::heading("Pack");
    if (std::string title = editor.pack().title; drawTextRow("Title", title))
        edit("Change Title", [&](Pack& pack) { pack.title = title; });
    if (std::string author = editor.pack().author; drawTextRow("Author", author))
        edit("Change Author", [&](Pack& pack) { pack.author = author; });
    if (std::string notes = editor.pack().notes; drawNotesRow(notes))
        edit("Change Notes", [&](Pack& pack) { pack.notes = notes; });
    if (std::optional<Theme> theme = editor.pack().theme; drawThemeRow(theme, "the rule set's"))
        edit("Change Theme", [&](Pack& pack) { pack.theme = theme; });
    if (std::optional<Endless> endless = editor.pack().endless; drawEndlessRows(endless))
        edit("Change Endless Levels", [&](Pack& pack) { pack.endless = endless; });
}

} // namespace

void addLevelTab(Workbench& workbench) {
    Editor& editor = workbench.editor();
    workbench.addTab(Dock::Right, {"Level", [&editor] {
                                       drawLevelDetails(editor);
                                       drawPackDetails(editor);
                                   }});
    editor.actions().add({.id = "level.details",
                          .label = "Level and Pack Details",
                          .menu = "Level/details",
                          .help = "Names, authors, themes and endless levels.",
                          .run = [&workbench](Editor&) { workbench.showTab("Level"); }});
}

} // namespace brickyard
