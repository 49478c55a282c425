#include "editor/ui/features.hpp"

#include "editor/document/pieces/piece_commands.hpp"
#include "editor/document/pieces/track_lines.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {
namespace {

class MotionStrip {
public:
    explicit MotionStrip(Workbench& workbench) : m_workbench(workbench), m_editor(workbench.editor()) {
        const auto canPlay = [](const Editor& e) {
            return e.mode() == Mode::Editing && longestPeriod(e.level().pieces) > 0;
        };
        m_editor.actions().add({.id = "motion.play",
                                .label = "Play Motion",
                                .menu = "Play/motion",
                                .shortcut = "K",
                                .icon = icon::play,
                                .help = "Moves every piece, without starting a game.",
                                .enabled = canPlay,
                                .checked = [this](const Editor&) { return m_editor.playsMotion(); },
                                .run = [](Editor& e) { e.playsMotion() = !e.playsMotion(); }});
        m_editor.actions().add({.id = "motion.rewind",
                                .label = "Rewind Motion",
                                .menu = "Play/motion",
                                .shortcut = "J",
                                .icon = icon::stepBack,
                                .help = "Stops the pieces where the level starts.",
                                .enabled = canPlay,
                                .run = [this](Editor&) { stopAt(0); }});
        workbench.eachFrame([this](double seconds) { advance(seconds); });
        const auto height = [this] { return worksWithPieces(m_editor) ? ImGui::GetFrameHeight() + ui::px(8) : 0; };
        workbench.viewOf(Mode::Editing).strips.push_back({height, [this] { draw(); }});
    }

private:
    void stopAt(double seconds) {
        m_editor.playsMotion() = false;
        m_editor.arrangement().setClock(seconds);
    }

    void advance(double seconds) {
        const LevelId level = m_editor.document().levelId();
        if (std::exchange(m_level, level) != level || longestPeriod(m_editor.level().pieces) == 0)
            stopAt(0);
        if (m_editor.mode() != Mode::Editing)
            m_editor.playsMotion() = false;
        // What is being painted or dragged holds still. The time since an idle window's last frame does not count.
        const bool runs = m_editor.playsMotion() && !m_editor.gestureActive();
        if (std::exchange(m_ran, runs) && runs)
            m_editor.arrangement().setClock(m_editor.arrangement().clock() + std::min(seconds, 0.25));
    }

    void draw() {
        ImGui::SetCursorPosY(ui::px(4));
        const double period = longestPeriod(m_editor.level().pieces);
        ui::actionButtons(m_editor, {"motion.rewind"});
        ui::actionButton(m_editor, "motion.play", m_editor.playsMotion() ? icon::pause : icon::play, ui::px(44));
        ImGui::SameLine(0, ui::px(14));
        if (period > 0) {
            drawScrubber(period);
        } else {
            ImGui::AlignTextToFramePadding();
            ui::text(m_editor.level().pieces.empty() ? "Draw a piece, or select bricks and make them one."
                                                     : "Nothing moves yet. Pick a piece, and give it a motion.",
                     ui::colors::faint);
        }
        if (m_editor.playsMotion())
            m_workbench.requestFrame(0);
    }

    /// Its length is the longest period. The clock runs on through any number of them.
    void drawScrubber(double period) {
        const float height = ImGui::GetFrameHeight();
        ImGui::InvisibleButton("scrub", {std::max(1.0F, ImGui::GetContentRegionAvail().x - ui::px(66)), height});
        const Box box = ui::itemBox();
        if (ImGui::IsItemActive())
            stopAt(period * std::clamp((ImGui::GetMousePos().x - box.left) / box.width(), 0.0, 1.0));
        else
            ui::tooltip("Time", "Drag to move the pieces. The tools work on them wherever they are.");
        const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();

        const double clock = m_editor.arrangement().clock();
        const double shown = clock <= period ? clock : std::fmod(clock, period);
        const double x = box.left + box.width() * shown / period;
        const double y = std::round(box.center().y);
        ui::fill({box.left, y - ui::px(2), box.right, y + ui::px(2)}, ui::packed(ui::colors::hover), ui::px(2));
        ui::fill({box.left, y - ui::px(2), x, y + ui::px(2)}, ui::packed(ui::colors::accent), ui::px(2));
        ImGui::GetWindowDrawList()->AddCircleFilled(ui::toImVec({x, y}), ui::px(lit ? 7 : 6),
                                                    ui::packed(ui::colors::text));
        const std::string time = fmt::format("{:.1f} s", shown);
        ui::drawText(
            ui::toImVec({box.right + ui::px(66) - ui::textWidth(time), box.top + ImGui::GetStyle().FramePadding.y}),
            time, ui::colors::faint);
    }

    Workbench& m_workbench;
    Editor& m_editor;
    LevelId m_level = 0;
    bool m_ran = false;
};

} // namespace

void addMotionStrip(Workbench& workbench) {
    workbench.make<MotionStrip>(workbench);
}

} // namespace brickyard
