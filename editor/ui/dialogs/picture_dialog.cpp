#include "editor/ui/dialogs/dialogs.hpp"

#include "core/import/picture.hpp"
#include "core/pack/limits.hpp"
#include "editor/document/commands/commands.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>

namespace brickyard {
namespace {

class PictureForm {
public:
    PictureForm(Shell& shell, Picture picture, std::string name, PictureUse use)
        : m_shell(shell), m_editor(shell.editor()), m_picture(std::move(picture)), m_name(std::move(name)), m_use(use) {
        convert();
        m_columns = m_grid.columns();
        m_colors = std::clamp(static_cast<int>(m_grid.legend().size()), 1, maxColors);
    }

    bool draw() {
        Level shown = {.theme = m_editor.level().theme};
        place(shown);
        ui::thumbnail(m_editor.pack(), shown, ui::px(240));
        drawOptions();
        ui::text(summary(), ui::colors::faint);

        const int opening = m_use == PictureUse::OpenPack ? 0 : 2;
        std::vector<std::string> buttons = {"Add as New Level", "Replace This Level", "Open as New Pack", "Cancel"};
        std::swap(buttons[2], buttons[opening]);
        const int pressed = ui::dialogButtons(buttons);
        if (pressed == opening)
            m_shell.session().startUntitled(packOfPicture(m_grid, m_name));
        else if (pressed == 2 - opening)
            addLevel();
        else if (pressed == 1)
            replaceLevel();
        return pressed < 0;
    }

private:
    static constexpr int maxColors = 256;
    static constexpr std::array<std::string_view, 3> backgroundChoices = {"leave out if plain", "leave out a colour",
                                                                          "keep"};
    static constexpr int plain = 0, byColor = 1, kept = 2;

    void drawOptions() {
        ui::formRow("Columns");
        if (ui::intField("columns", m_columns, 1, limits::gridSide)) {
            m_options.columns = m_columns;
            convert();
        }
        ui::formRow("Colours");
        if (ui::intField("colors", m_colors, 1, maxColors)) {
            m_options.colors = m_colors;
            convert();
        }
        ui::formRow("Background", "Plain: one colour all round the border, as far as it joins the border.");
        bool changed = ui::segmented("background", m_background, backgroundChoices);
        if (m_background == byColor) {
            ui::formRow("Leave out");
            changed |= ui::colorField("color", m_backgroundColor);
        }
        if (changed) {
            m_options.keepBackground = m_background == kept;
            m_options.background = m_background == byColor ? std::optional(m_backgroundColor) : std::nullopt;
            convert();
        }
    }

    std::string summary() const {
        const bool foundNone = m_background == plain && m_grid.brickCount() == m_grid.columns() * m_grid.rows();
        return fmt::format("{} × {} cells, {}. {}", m_grid.columns(), m_grid.rows(),
                           counted(m_grid.brickCount(), "brick"),
                           foundNone ? "No one colour goes all round the border." : "Transparent pixels stay empty.");
    }

    void convert() { m_grid = gridFromPicture(m_picture, m_options); }
    void place(Level& level) const { placePicture(level, m_grid, m_editor.pack().rules); }

    void addLevel() {
        Level level = {.name = m_name};
        place(level);
        addLevelAfterCurrent(m_editor, "Import Picture", std::move(level));
    }

    void replaceLevel() {
        m_editor.report(m_editor.document().editLevel(m_editor.levelIndex(), "Import Picture",
                                                      [this](Level& level) { place(level); }));
    }

    Shell& m_shell;
    Editor& m_editor;
    Picture m_picture;
    std::string m_name;
    PictureUse m_use;
    PictureOptions m_options;
    BrickGrid m_grid;
    int m_columns = 0;
    int m_colors = 0;
    int m_background = plain;
    Color m_backgroundColor = m_picture.at(0, 0).color;
};

} // namespace

void importPicture(Shell& shell, const std::filesystem::path& path, PictureUse use) {
    Result<Picture> picture = loadPicture(path);
    if (!picture) {
        shell.tell("The picture cannot be opened", picture.error().message);
        return;
    }
    shell.openDialog({.title = "Turn a picture into a level",
                      .size = {600, 0},
                      .draw = drawnBy<PictureForm>(shell, std::move(*picture), printable(path.stem().string()), use)});
}

} // namespace brickyard
