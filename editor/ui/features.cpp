#include "editor/ui/features.hpp"

#include "editor/document/findings/live_findings.hpp"

namespace brickyard {

void addFeatures(Workbench& workbench) {
    addBrushTab(workbench);
    addPiecesTab(workbench);
    addLevelTab(workbench);
    addRulesTab(workbench);
    const auto live = std::make_shared<LiveFindings>(workbench.scheduler());
    addGeneratorTab(workbench, live);

    PlayMode& playMode = addPlaytest(workbench);
    addFindings(workbench, playMode, live);
    addWiring(workbench, playMode);
    addHistoryTab(workbench);
    addRowHandle(workbench);
    addPaddleStrip(workbench);
    addTracks(workbench);
    addPieceHandles(workbench);
    addHints(workbench);
    addMotionStrip(workbench);
    addGamepadInput(workbench);
}

} // namespace brickyard
