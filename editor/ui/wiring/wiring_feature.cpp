#include "editor/ui/features.hpp"

#include "editor/document/findings/stage_match.hpp"
#include "editor/document/icons.hpp"
#include "editor/ui/playtest/play_mode.hpp"
#include "editor/ui/widgets/style.hpp"
#include "editor/ui/wiring/wires.hpp"

namespace brickyard {
namespace {

/// Keeps a diagram of the level that the canvas shows, and draws it there.
class WiringFeature {
public:
    WiringFeature(Workbench& workbench, const PlayMode& playMode)
        : m_workbench(workbench), m_editor(workbench.editor()), m_playMode(playMode) {
        bool& shown = workbench.preferences().showsWiring;
        m_editor.actions().addToggle({"view.wiring", "Show Wiring", "View/marks", "Ctrl+4", "", icon::wiring,
                                      "Lines from switches and keys to what they work, and from portal to portal."},
                                     shown);
        for (const Mode mode : {Mode::Editing, Mode::Previewing, Mode::Playing}) {
            workbench.viewOf(mode).overlays.emplace_back([this, mode, &shown](Canvas& canvas, const CanvasView& view) {
                if (shown)
                    mode == Mode::Playing ? drawInPlay(canvas, view) : drawAtRest(view);
            });
        }
    }

private:
    void follow(const StagePtr& stage) {
        if (std::exchange(m_stage, stage) != stage)
            m_diagram = stage ? WiringDiagram(*stage) : WiringDiagram();
    }

    void followLevel() {
        const Level* preview = m_workbench.canvasOwner().previewLevel();
        const Seen now = {m_editor.document().revision(), m_editor.gestureActive() ? m_editor.draftRevision() : 0,
                          m_editor.document().levelId()};
        // A preview has no revision, and is compared instead.
        if (std::exchange(m_seen, preview == nullptr ? now : Seen()) == now && preview == nullptr)
            return;
        const Level& level = preview != nullptr ? *preview : m_editor.liveLevel();
        const Rules rules = rulesFor(m_editor.pack(), level, m_editor.levelIndex());
        if (!hasWiring(level))
            follow(nullptr);
        else if (!isStageOf(m_stage, level, rules))
            follow(makeStage(level, rules));
    }

    /// That of the topmost wired brick or waiting piece under the pointer, or 0.
    int hoveredChannel(const std::function<Pose(int)>& poseOf) const {
        const std::optional<Pointer>& pointer = m_editor.hovered();
        for (int grid = m_stage->gridCount() - 1; pointer && grid >= 0; --grid) {
            const Part& part = m_stage->partOf(grid);
            const Brick* brick = m_stage->designOf({part.figure.cellAt(poseOf(grid).toOwn(pointer->board)), grid});
            if (brick != nullptr && (hasChannel(brick->kind) || part.whileChannel != 0))
                return hasChannel(brick->kind) ? brick->channel : part.whileChannel;
        }
        return 0;
    }

    int brushChannel() const {
        const Brick& brick = m_editor.settings().brush.brick;
        return hasChannel(brick.kind) && m_editor.toolRole() == ToolRole::Paints ? brick.channel : 0;
    }

    void drawAtRest(const CanvasView& view) {
        followLevel();
        if (m_diagram.wires.empty() || view.arrangement->gridCount() < m_stage->gridCount())
            return;
        const auto poseOf = [&](int grid) { return view.arrangement->poseOf(grid); };
        const int hovered = hoveredChannel(poseOf);
        const int stressed = hovered != 0 ? hovered : brushChannel();
        drawWires(view.camera, {*m_stage, m_diagram, poseOf, [stressed](const Wire& wire) {
                                    if (stressed == 0)
                                        return WireWeight::Plain;
                                    return wire.channel == stressed ? WireWeight::Strong : WireWeight::Faint;
                                }});
    }

    void drawInPlay(Canvas& canvas, const CanvasView& view) {
        const Game& game = m_playMode.playtest().game();
        m_seen = {};
        follow(game.stage().wired ? game.sharedStage() : nullptr);
        drawChannelLamps(canvas, view, game, m_diagram.switchable);
        if (m_diagram.wires.empty() || game.over())
            return;

        const auto poseOf = [&](int grid) { return game.poseOf(grid, m_playMode.shownTime()); };
        const int hovered = hoveredChannel(poseOf);
        const auto isSpent = [&](const Terminal& keys) {
            return keys.wiring == Wiring::Unlocks && std::none_of(keys.cells.begin(), keys.cells.end(), [&](Cell cell) {
                       return game.brickAt({cell, keys.grid}).kind == BrickKind::Key;
                   });
        };
        // The ball matters more here, so a wire keeps in the background until its channel is on.
        const auto weightOf = [&](const Wire& wire) {
            const Terminal& from = m_diagram.terminals[wire.from];
            if (isSpent(from) || isSpent(m_diagram.terminals[wire.to]))
                return WireWeight::Unseen;
            if (wire.channel == hovered)
                return WireWeight::Strong;
            return from.wiring != Wiring::Leads && game.channelOn(wire.channel) ? WireWeight::Plain : WireWeight::Faint;
        };
        const Box board = view.camera.toPixels(Box{0, 0, game.layout().width, game.layout().height});
        ImGui::PushClipRect(ui::toImVec({board.left, board.top}), ui::toImVec({board.right, board.bottom}), true);
        drawWires(view.camera, {*m_stage, m_diagram, poseOf, weightOf});
        ImGui::PopClipRect();
    }

    /// The document's revision, the gesture's, and the level.
    using Seen = std::tuple<std::uint64_t, std::uint64_t, LevelId>;

    Workbench& m_workbench;
    Editor& m_editor;
    const PlayMode& m_playMode;
    Seen m_seen;
    StagePtr m_stage; ///< Null if nothing is wired.
    WiringDiagram m_diagram;
};

} // namespace

void addWiring(Workbench& workbench, const PlayMode& playMode) {
    workbench.make<WiringFeature>(workbench, playMode);
}

} // namespace brickyard
