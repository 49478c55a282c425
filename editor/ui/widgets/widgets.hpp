#pragma once

#include "core/base/text.hpp"
#include "core/pack/pack.hpp"
#include "editor/document/icons.hpp"
#include "editor/ui/widgets/style.hpp"
#include "runtime/look/look.hpp"

#include <functional>

namespace brickyard {
class Editor;
}

/// Text given as a string_view may be the user's: it is never a format or an id, and its script gets a font.
namespace brickyard::ui {

void text(std::string_view text, Color color = colors::text);
void wrapped(std::string_view text, Color color = colors::text);
/// One line at that place, ending in an ellipsis if it is wider than `maxWidth`. It is no item and moves no cursor.
void drawText(ImVec2 at, std::string_view text, Color color = colors::text, float maxWidth = 1e9F);
void drawText(Face face, ImVec2 at, std::string_view text, Color color = colors::text, float maxWidth = 1e9F);
float textWidth(std::string_view text);
/// Starts a section of a panel.
void heading(std::string_view text);

/// For the last item, once the pointer has rested on it.
void tooltip(std::string_view title, std::string_view help = {}, std::string_view shortcut = {});

/// Starts a row of a form: the label, then the next item, which fills the rest but for `reserve` pixels.
void formRow(std::string_view label, std::string_view help = {}, float reserve = 0);

/// In the accent colour. A width of 0 fits the label, and -1 fills the row.
bool primaryButton(const char* label, float width = 0);
/// One of a set, lit while chosen.
bool choiceButton(const char* label, bool chosen, float width);
/// Square, flat, as high as a field, and lit while `on`.
bool iconButton(const char* icon, std::string_view tip, bool on = false, std::string_view shortcut = {});

/// Runs a registered action, with its icon, state, help and shortcut.
void actionButton(Editor& editor, std::string_view id);
/// Side by side, with the next item after them.
void actionButtons(Editor& editor, std::initializer_list<std::string_view> ids);
/// One under a label, or with none under its icon and its own. A width of -1 fills the row.
void actionButton(Editor& editor, std::string_view id, std::string_view label, float width, bool primary = false);
void actionMenuItem(Editor& editor, std::string_view id);

// These fill the width of an item, and return true when the value changed. Names show with a capital first letter.

bool combo(const char* id, int& index, Names names);
/// A row of buttons of which one is lit.
bool segmented(const char* id, int& index, Names names);
bool textField(const char* id, std::string& text, const char* hint = "");
bool textArea(const char* id, std::string& text, int lines);
/// With − and + buttons.
bool intField(const char* id, int& value, int min, int max);
/// Dragged, by `step` for each pixel, or typed after a click.
bool numberField(const char* id, double& value, double step, const char* unit = "");
bool seedField(const char* id, std::uint64_t& seed);
/// Its "#rrggbb", to read and to type.
bool colorField(const char* id, Color& color);
/// Shows a colour at that width, and opens a picker for it.
bool colorButton(const char* id, Color& color, float width);

/// Either of the first two, for an enum whose names are in its order.
template <typename Enum>
bool enumChoice(const char* id, Enum& value, Names names, bool (*widget)(const char*, int&, Names) = combo) {
    int index = static_cast<int>(value);
    const bool changed = widget(id, index, names);
    value = static_cast<Enum>(index);
    return changed;
}

std::string capitalized(std::string_view name);

/// The level as the game draws it in that pack, fitted into the box. It is no item.
void drawThumbnail(ImVec2 topLeft, ImVec2 size, const Pack& pack, const Level& level);
/// The same as an item, as wide as the window.
void thumbnail(const Pack& pack, const Level& level, float height);

/// One brick with its hit points and power-up, as a sample.
void drawSwatch(ImVec2 topLeft, ImVec2 size, const Brick& brick, const Look& look);

/// Calls `drawRow` for those of `count` rows that can be seen. Each must move the cursor down by `rowHeight`.
void visibleRows(int count, float rowHeight, const std::function<void(int)>& drawRow);

/// Scrolls just enough to show that row. Call it before the rows are drawn.
void scrollToRow(int row, float rowHeight);
/// A row of a list, as wide as the window. True on a click.
bool listRow(int id, bool chosen, float height);
/// Writes on the row just made.
void rowText(std::string_view left, std::string_view right = {}, Color color = colors::text, float indent = 0);

/// A dialog's last line. Returns the place of the button that was pressed, or -1. Enter presses the first, or the one
/// that the arrows chose.
int dialogButtons(const std::vector<std::string>& labels, bool firstEnabled = true);

/// Whether the key went down in this frame with no popup above this window.
bool pressedHere(ImGuiKey key);

} // namespace brickyard::ui
