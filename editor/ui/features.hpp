#pragma once

#include "editor/ui/workbench.hpp"

namespace brickyard {

class LiveFindings;
class PlayMode;

/// Adds all that the shell itself knows nothing of, which is the rest of this file.
void addFeatures(Workbench& workbench);

void addBrushTab(Workbench& workbench);
void addPiecesTab(Workbench& workbench);
void addLevelTab(Workbench& workbench);
void addRulesTab(Workbench& workbench);
/// The tab, its preview on the canvas, its gallery and its actions.
void addGeneratorTab(Workbench& workbench, std::shared_ptr<const LiveFindings> live);
PlayMode& addPlaytest(Workbench& workbench);
/// In a play-test, a gamepad runs the actions that the keys do: it steers, serves and pauses.
void addGamepadInput(Workbench& workbench);
/// The Findings, Problems and Difficulty tabs, the canvas's overlays, and their actions.
void addFindings(Workbench& workbench, PlayMode& playMode, std::shared_ptr<LiveFindings> live);
/// Lines on the canvas between the bricks and pieces of a channel, and in a play-test a lamp for each.
void addWiring(Workbench& workbench, const PlayMode& playMode);
void addHistoryTab(Workbench& workbench);
/// A grip under the grid: a click adds a row, and a drag adds or cuts off any number.
void addRowHandle(Workbench& workbench);
/// Shows on the canvas where each piece goes, and which way it turns.
void addTracks(Workbench& workbench);
/// Shades the strip that pieces must keep out of, while they are drawn or arranged.
void addPaddleStrip(Workbench& workbench);
/// The frame of the piece in hand, and what can be dragged on it.
void addPieceHandles(Workbench& workbench);
/// Plays or scrubs the pieces' motion, without a game.
void addMotionStrip(Workbench& workbench);
void addHints(Workbench& workbench);

} // namespace brickyard
