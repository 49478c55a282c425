#include "editor/document/tools/tool.hpp"

#include "core/pack/limits.hpp"
#include "editor/document/editor.hpp"
#include "editor/document/icons.hpp"
#include "editor/document/pieces/group_tool.hpp"
#include "editor/document/tools/paint_tools.hpp"
#include "editor/document/tools/selection_tools.hpp"
#include "editor/document/tools/shapes.hpp"

#include <algorithm>

namespace brickyard {
namespace {

template <typename Kind, auto... arguments>
std::unique_ptr<Tool> makeTool() {
    return std::make_unique<Kind>(arguments...);
}

void sizeOption(OptionsForm& form, ToolSettings& settings) {
    form.number("Size", settings.size, maxBrushSize);
}

void filledOption(OptionsForm& form, ToolSettings& settings) {
    settings.filled = form.either("outline", "filled", settings.filled);
}

void regionOption(OptionsForm& form, ToolSettings& settings) {
    settings.contiguous = !form.either("touching", "whole grid", !settings.contiguous);
}

void gradientOptions(OptionsForm& form, ToolSettings& settings) {
    const bool overHp = form.either("colour", "hit points", settings.gradientOver == GradientOver::Hp);
    settings.gradientOver = overHp ? GradientOver::Hp : GradientOver::Color;
    if (overHp)
        form.number("From the brush to", settings.gradientHp, limits::hp);
    else
        form.color("From the brush to", settings.gradientColor);
}

void textOption(OptionsForm& form, ToolSettings& settings) {
    const bool writable = std::all_of(settings.text.begin(), settings.text.end(), brickFontHas);
    form.words("Words to write", settings.text, writable ? "" : "Only A–Z, digits and punctuation");
}

bool takeUpShape(Editor& editor, bool again) {
    editor.settings().filled = editor.settings().filled != again;
    return true;
}

bool takeUpStamp(Editor& editor, bool /*again*/) {
    if (editor.hasSelection()) {
        editor.hover(std::nullopt);
        editor.settings().stamp = editor.draft().selectedBricks();
        editor.document().select({});
    }
    const bool empty = editor.settings().stamp.legend().empty();
    if (empty)
        editor.notify("Select some bricks first. They become the stamp.");
    return !empty;
}

constexpr std::string_view shapeModifiers = "Shift: equal sides · Ctrl: from the centre · Right button: erase";
constexpr std::string_view boxModifiers = "Drag from corner to corner · Ctrl: from the centre · Alt: no snapping";
constexpr std::string_view selectModifiers = "Shift: add · Alt: subtract · Drag inside: move · Ctrl+drag: copy";

constexpr ToolInfo toolTable[] = {
    {ToolId::Brush, makeTool<BrushTool>, ToolRole::Paints, "brush", "Brush", "B", icon::brush, "Paint",
     "Paints with the brush.", "Right button: erase · Shift: line from the last stroke · Alt: pick", sizeOption},
    {ToolId::Eraser, makeTool<BrushTool, true>, ToolRole::Other, "eraser", "Eraser", "E", icon::eraser, "Erase",
     "Removes bricks. The right button does so with any drawing tool.", "Shift: line from the last stroke · Alt: pick",
     sizeOption},
    {ToolId::Line, makeTool<SpanTool<drawLine>>, ToolRole::Paints, "line", "Line", "L", icon::line, "Draw Line",
     "Drag from one end to the other.", "Shift: straight or diagonal · Right button: erase · Alt: pick", sizeOption},
    {ToolId::Rectangle, makeTool<SpanTool<drawRectangle>>, ToolRole::Paints, "rectangle", "Rectangle", "R",
     icon::rectangle, "Draw Rectangle",
     "Drag from corner to corner. Its key again switches between outline and filled.", shapeModifiers, filledOption,
     takeUpShape},
    {ToolId::Ellipse, makeTool<SpanTool<drawEllipse>>, ToolRole::Paints, "ellipse", "Ellipse", "Shift+R", icon::ellipse,
     "Draw Ellipse", "Drag across its box. Its key again switches between outline and filled.", shapeModifiers,
     filledOption, takeUpShape},
    {ToolId::Fill, makeTool<SpanTool<drawFill>>, ToolRole::Paints, "fill", "Fill", "G", icon::fill, "Fill",
     "Paints an area of like cells.", "Right button: erase · Alt: pick", regionOption},
    {ToolId::Gradient, makeTool<SpanTool<drawGradient>>, ToolRole::Shades, "gradient", "Gradient", "Shift+G",
     icon::gradient, "Draw Gradient", "Shades the colour or hit points of bricks along a drag.",
     "Click: top to bottom · Drag: any direction · Shift: straight or diagonal", gradientOptions},
    {ToolId::Text, makeTool<SpanTool<drawWords>>, ToolRole::Paints, "text", "Text", "T", icon::text, "Write Text",
     "Writes words in bricks.", "Type the text above the canvas, then click · Right button: cut it out", textOption},
    {ToolId::Picker, makeTool<PickerTool>, ToolRole::Other, "picker", "Picker", "I", icon::picker, "Pick",
     "Loads the brush with a brick. Alt does so with any drawing tool.", "Click a brick to paint with it"},
    {ToolId::Select, makeTool<RectangleSelectTool>, ToolRole::Selects, "select", "Select", "M", icon::select,
     "Move Bricks", "Selects a rectangle of cells, and moves what is selected.", selectModifiers},
    {ToolId::Wand, makeTool<WandTool>, ToolRole::Selects, "wand", "Wand", "W", icon::wand, "Move Bricks",
     "Selects an area of like cells.", selectModifiers, regionOption},
    {ToolId::Stamp, makeTool<StampTool>, ToolRole::Stamps, "stamp", "Stamp", "S", icon::stamp, "Stamp",
     "Makes a stamp of the selection, and lays copies of it.",
     "Drag: tile · Shift+H, Shift+V: flip · Shift+T: turn · Right button: cut it out", nullptr, takeUpStamp},
    {ToolId::Arrange, makeTool<GroupTool>, ToolRole::Arranges, "arrange", "Arrange", "V", icon::arrange, "Move Piece",
     "Picks pieces, and moves, turns and sizes them.",
     "Click a piece, or drag a box over several · P makes one of the selected bricks"},
    {ToolId::Bar, makeTool<NewPieceTool, newBar>, ToolRole::Arranges, "bar", "Bar", "N", icon::bar, "Draw Bar",
     "A new piece. Drag along it, at any angle.", "Drag from end to end · Ctrl: from the middle · Alt: no snapping"},
    {ToolId::Block, makeTool<NewPieceTool, newBlock>, ToolRole::Arranges, "block", "Block", "Shift+N", icon::block,
     "Draw Block", "A new piece. Drag from corner to corner.", boxModifiers},
    {ToolId::Ring, makeTool<NewPieceTool, newRing>, ToolRole::Arranges, "ring", "Ring", "O", icon::ring, "Draw Ring",
     "A new piece. Drag from its centre to its rim.", "Drag from the centre to the rim · Alt: no snapping"},
    {ToolId::Pegs, makeTool<NewPieceTool, newPegs>, ToolRole::Arranges, "pegs", "Pegs", "Shift+O", icon::pegs,
     "Draw Pegs", "A new piece of round bricks. Drag from corner to corner.", boxModifiers},
    {ToolId::Path, makeTool<PathTool>, ToolRole::Arranges, "path", "Path", "C", icon::path, "Draw Path",
     "Click out a path for the piece in hand.",
     "Click: add a point · Click your first point, or Start: close the loop · Alt: no snapping"},
};

} // namespace

const std::span<const ToolInfo> tools = toolTable;

const ToolInfo& infoOf(ToolId tool) {
    return *std::find_if(tools.begin(), tools.end(), [tool](const ToolInfo& info) { return info.id == tool; });
}

} // namespace brickyard
