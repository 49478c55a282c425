#pragma once

#include "editor/document/editor.hpp"

namespace brickyard {

/// Registers every action that needs neither a window nor a file.
void addEditingActions(ActionRegistry& actions);

// Bricks

/// Whether the brush's controls and the digits edit the selected bricks, as they do while a selection tool is in use.
bool editsSelection(const Editor& editor);
void paintSelection(Editor& editor, std::string_view label, const std::optional<Brush>& brush, Merge merge = Merge::No);
/// The selected bricks, or the stamp while it is in use, or the piece in hand, or else the whole level.
void transformBricks(Editor& editor, Transform transform);

/// The sorts of brick that cells use, with how many, most first.
std::vector<std::pair<Brick, int>> sortsInUse(std::span<const Level> levels);
/// With no `to`, erases them. Returns how many it replaced.
int replaceBricks(Editor& editor, const Brick& from, const std::optional<Brick>& to, bool wholePack);

/// "Explosive, 2 hit points, drops Laser"
std::string describeBrick(const Brick& brick);
/// Such as "channel 1 (gold disc)".
std::string describeChannel(int channel);

/// Changes the brush and ticks that part of it or, if editsSelection(), changes each selected brick as one step.
void changeBrush(Editor& editor, bool BrushParts::*part, std::string_view label,
                 const std::function<void(Brick&)>& change, Merge merge = Merge::No);
/// Each sort of brick in the selection, in reading order. `count` gets the number of bricks.
std::vector<Brick> selectedSorts(const Editor& editor, int* count = nullptr);
/// The brush's channel, and whether it paints open gates and goals.
void addWiringActions(ActionRegistry& actions);

// Levels

inline constexpr int blankLevelRows = 10;

/// With a random id and one empty level.
Pack blankPack();
std::string randomPackId();
/// Its name, or else "Level 3".
std::string levelName(const Pack& pack, int index);

/// Chooses them too.
void addLevelsAt(Editor& editor, int at, std::string_view label, std::vector<Level> levels);
void addLevelAfterCurrent(Editor& editor, std::string_view label, Level level);
void addBlankLevel(Editor& editor);
void duplicateLevels(Editor& editor);
/// Moves the chosen levels in front of the one at `before`, which may be the count.
void moveLevels(Editor& editor, int before);

/// Each part of `anchor` is 0, 1 or 2: the bricks keep to the start, the middle or the end.
BrickGrid resizedGrid(BrickGrid grid, int columns, int rows, Cell anchor);
void resizeLevel(Editor& editor, int columns, int rows, Cell anchor = {});

// The clipboard

/// The selected bricks or the piece in hand, or else the chosen levels.
void copyToClipboard(Editor& editor);
void copyLevels(Editor& editor);
void copyShareCode(Editor& editor, bool wholePack);
/// Bricks float over the edited grid and pieces join the level, unless `asLevel`. Levels, packs and share codes are
/// added after the current level.
void pasteFromClipboard(Editor& editor, bool asLevel = false);
/// Adds another pack's levels after the current one, with what they need to play and look as they did there.
/// If they were picked from a longer pack, `places` says where each stood in it.
void addLevelsFrom(Editor& editor, std::string_view label, Pack source, std::span<const int> places = {});

} // namespace brickyard
