#include "editor/ui/features.hpp"

#include "core/generate/generator.hpp"
#include "core/pack/limits.hpp"
#include "editor/document/findings/live_findings.hpp"
#include "editor/document/generator/generator_desk.hpp"
#include "editor/ui/canvas/cell_marks.hpp"
#include "editor/ui/dialogs/dialogs.hpp"
#include "editor/ui/generator/family_choice.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace brickyard {
namespace {

constexpr const char* generatorTitle = "Generator";

bool percentSlider(const char* id, double& share, double min, double max) {
    auto percent = static_cast<int>(std::lround(share * 100));
    if (!ImGui::SliderInt(id, &percent, static_cast<int>(std::lround(min * 100)),
                          static_cast<int>(std::lround(max * 100)), "%d%%", ImGuiSliderFlags_AlwaysClamp))
        return false;
    share = percent / 100.0;
    return true;
}

void goalField(const char* id, double& goal, Measure measure) {
    auto whole = static_cast<int>(goal);
    if (measure == Measure::Difficulty)
        ImGui::DragInt(id, &whole, 0.4F, 0, 100, "%d", ImGuiSliderFlags_AlwaysClamp);
    else
        ImGui::DragInt(id, &whole, 1, 1, static_cast<int>(maxClearSeconds), "%d s", ImGuiSliderFlags_AlwaysClamp);
    ui::tooltip("Drag, or double-click to type");
    goal = whole;
}

class GeneratorTab final : public CanvasOwner {
public:
    GeneratorTab(Workbench& workbench, std::shared_ptr<const LiveFindings> live)
        : m_workbench(workbench), m_editor(workbench.editor()), m_live(std::move(live)),
          m_desk(m_editor, std::random_device()(), workbench.scheduler()) {
        workbench.eachFrame([this](double) { update(); });
        workbench.viewOf(Mode::Previewing) = {
            .owner = this,
            .overlays = {[this](Canvas&, const CanvasView& view) { markLockedCells(view); }},
            .strips = {{[] { return ImGui::GetFrameHeight() + ui::px(20); }, [this] { drawStrip(); }}}};
    }

    void update() {
        // A finished search shows another level, on which an open dialog or menu would then act.
        if (gui::openPopupCount() == 0)
            m_desk.update();
        followPreview();
        if (m_desk.gallery() != nullptr && !m_galleryOpen)
            openGalleryDialog();
    }

    const Level* previewLevel() override { return &m_desk.candidate(); }

    bool takePointer(const CanvasPointer& event) override {
        if (event.kind == CanvasPointer::Kind::Press)
            m_editor.notify("This is a preview. Use it or discard it, then paint.");
        return true;
    }

    void markLockedCells(const CanvasView& view) {
        if (!m_desk.locksSelection())
            return;
        const CellMarks locked(m_editor.level().grid,
                               [this](Cell cell) { return m_editor.selection().contains(cell); });
        locked.outline(view, ui::packed(ui::colors::warning), ui::px(2));
    }

    void drawStrip() {
        const float buttons = ui::px(116 + 112) + ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().ItemSpacing.x;
        const float room = ImGui::GetContentRegionAvail().x - buttons;
        const ImVec2 at = {ImGui::GetCursorScreenPos().x,
                           ImGui::GetCursorScreenPos().y + ImGui::GetStyle().FramePadding.y};
        const std::string title = fmt::format("Preview: {}", m_desk.candidate().name);
        const SkillFindings& rated = m_live->of(ratingSkill);
        const bool isRated = m_live->showsPreview() && rated.current;
        const float titleWidth = ui::textWidth(title) + ui::px(10);
        ui::drawText(at, title, ui::colors::text, room - ui::px(8));
        if (room - titleWidth > ui::px(60))
            ui::drawText({at.x + titleWidth, at.y}, isRated ? describe(rated.findings) : "rating…", ui::colors::faint,
                         room - titleWidth - ui::px(8));
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, room));
        ui::actionButton(m_editor, "generator.replace", "Replace level", ui::px(116), true);
        ImGui::SameLine();
        ui::actionButton(m_editor, "generator.add", "Add as new", ui::px(112));
        ImGui::SameLine();
        ui::actionButton(m_editor, "generator.discard");
    }

    void draw() {
        const float half = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
        ui::actionButton(m_editor, "generator.roll", m_desk.locksSelection() ? "Roll the rest" : "Roll a level", -1,
                         true);
        ui::actionButton(m_editor, "generator.gallery", "Gallery", half);
        ImGui::SameLine();
        ui::actionButton(m_editor, "generator.similar", "More like this", -1);
        if (m_desk.locksSelection()) {
            const int count = m_editor.selection().count();
            ui::wrapped(fmt::format("{} {} selected, and locked.", icon::lock, counted(count, "cell")),
                        ui::colors::warning);
            if (isMoving(m_desk.recipe().family))
                ui::wrapped("Around locked cells, a still family stands in for this one.", ui::colors::faint);
        }
        drawRecipe();
        drawSearch();
    }

private:
    /// A preview shows this tab as it starts, and ends when it loses the tab.
    void followPreview() {
        if (m_desk.previewing() && !m_wasPreviewing)
            m_workbench.showTab(generatorTitle);
        else if (m_desk.previewing() && !m_workbench.tabVisible(generatorTitle))
            m_desk.setPreviewing(false);
        m_wasPreviewing = m_desk.previewing();
    }

    void openGalleryDialog() {
        m_galleryOpen = true;
        const auto content = [this] {
            m_galleryOpen = m_desk.gallery() != nullptr && drawGallery(m_desk, m_sortGallery, m_editor.pack());
            return m_galleryOpen;
        };
        const auto dismiss = [this] {
            m_galleryOpen = false;
            m_desk.closeGallery();
        };
        m_workbench.openDialog({.title = "Gallery", .size = {1240, 800}, .draw = content, .onDismiss = dismiss});
    }

    void drawRecipe() {
        const GeneratorRecipe shown = m_desk.recipe();
        GeneratorRecipe recipe = shown;
        ui::heading("Recipe");
        ui::formRow("Seed", "The same seed and parameters always give the same level.",
                    ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x);
        ui::seedField("seed", recipe.seed);
        ImGui::SameLine();
        ui::actionButton(m_editor, "generator.recall");
        ui::formRow("Family", "The sort of pattern. The last four move. With Any, the seed chooses.");
        drawFamilyChoice(recipe);
        ui::formRow("Palette", "With Any, the seed chooses.");
        ui::enumChoice("palette", recipe.palette, paletteNames);
        ui::formRow("Symmetry", "Horizontal mirrors left and right, and vertical top and bottom.");
        ui::enumChoice("symmetry", recipe.symmetry, symmetryNames);

        const bool locked = m_desk.locksSelection();
        int columns = m_editor.level().grid.columns();
        int rows = m_editor.level().grid.rows();
        ImGui::BeginDisabled(locked);
        ui::formRow("Columns");
        ui::intField("columns", locked ? columns : recipe.columns, 1, limits::gridSide);
        ui::formRow("Rows");
        bool leavesCurve = ui::intField("rows", locked ? rows : recipe.rows, 1, limits::gridSide);
        ImGui::EndDisabled();
        ui::formRow("Hit points", "Of the hardest bricks.");
        leavesCurve |= ui::intField("hp", recipe.maxHp, 1, limits::hp);
        ui::formRow("Density", "About how many of the cells hold a brick.");
        leavesCurve |= percentSlider("##density", recipe.density, minRecipeDensity, 1);
        ui::formRow("Steel", "The share of the bricks to aim for. Steel is laid in mirrored groups, so there may be a "
                             "little more; and less, where the ball needs the room.");
        percentSlider("##steel", recipe.steel, 0, maxRecipeSteel);
        ui::formRow("Power-ups", "The share of the bricks that always drop one.");
        percentSlider("##powerUps", recipe.powerUps, 0, 1);
        if (leavesCurve)
            recipe.level.reset();
        if (recipe != shown)
            m_desk.setRecipe(recipe);
    }

    void drawSearch() {
        constexpr std::array<std::string_view, 2> measureNames = {"difficulty", "clear time"};
        SearchGoals& goals = m_desk.goals();
        ui::heading("Search");
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
        ui::enumChoice("measure", goals.measure, measureNames, ui::segmented);
        const int measure = static_cast<int>(goals.measure);

        const float buttonWidth = ui::px(56);
        const float reserve = buttonWidth + ImGui::GetStyle().ItemSpacing.x;
        ui::formRow("One level", "As the casual bot finds it. The search keeps the recipe's look.", reserve);
        goalField("##goal", goals.single[measure], goals.measure);
        ImGui::SameLine();
        searchButton("generator.find", "Find", false, buttonWidth);

        ui::formRow("A pack from", "The goals of the pack's first level and of its last.");
        const float gap = ImGui::GetStyle().ItemSpacing.x;
        const float fieldWidth = std::floor((ImGui::GetContentRegionAvail().x - ui::textWidth("to") - 2 * gap) / 2);
        ImGui::SetNextItemWidth(fieldWidth);
        goalField("##first", goals.first[measure], goals.measure);
        ImGui::SameLine();
        ui::text("to", ui::colors::faint);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
        goalField("##last", goals.last[measure], goals.measure);
        ui::formRow("Levels", {}, reserve);
        if (const Search* search = m_desk.search(); search != nullptr && search->packLevels > 0) {
            const int found = search->job.read(&SearchJob::foundCount);
            const std::string progress = fmt::format("{} of {}", found, search->packLevels);
            ImGui::ProgressBar(static_cast<float>(found) / static_cast<float>(search->packLevels),
                               {ImGui::CalcItemWidth(), 0}, progress.c_str());
        } else {
            ImGui::DragInt("##levels", &goals.levels, 0.1F, 1, limits::levels, "%d", ImGuiSliderFlags_AlwaysClamp);
        }
        ImGui::SameLine();
        searchButton("generator.pack", "Build", true, buttonWidth);
    }

    void searchButton(std::string_view id, const char* label, bool buildsPack, float width) {
        const bool running = m_desk.search() != nullptr && (m_desk.search()->packLevels > 0) == buildsPack;
        ui::actionButton(m_editor, running ? "generator.stop" : id, running ? "Stop" : label, width);
    }

    Workbench& m_workbench;
    Editor& m_editor;
    std::shared_ptr<const LiveFindings> m_live;
    GeneratorDesk m_desk;
    bool m_wasPreviewing = false;
    bool m_galleryOpen = false;
    bool m_sortGallery = false;
};

} // namespace

void addGeneratorTab(Workbench& workbench, std::shared_ptr<const LiveFindings> live) {
    GeneratorTab& tab = workbench.make<GeneratorTab>(workbench, std::move(live));
    workbench.addTab(Dock::Right, {.title = generatorTitle, .draw = [&tab] { tab.draw(); }});
}

} // namespace brickyard
