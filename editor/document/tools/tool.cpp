#include "editor/document/tools/tool.hpp"

#include "editor/document/tools/paint_tools.hpp"
#include "editor/document/tools/selection_tools.hpp"

namespace brickyard {
namespace {

template <typename Kind>
std::unique_ptr<Tool> makeTool() {
    return std::make_unique<Kind>();
}

constexpr bool laysBrush = true;
constexpr std::string_view shapeModifiers = "Shift: equal sides · Ctrl: from the centre · Right button: erase";
constexpr std::string_view selectModifiers = "Shift: add · Alt: subtract · Drag inside: move · Ctrl+drag: copy";

} // namespace

const std::array<ToolInfo, toolCount> tools = {{
    {ToolId::Brush, "brush", "Brush", "B", "Paint", "Paints with the brush.",
     "Right button: erase · Shift: line from the last stroke · Alt: pick", makeTool<BrushTool>, laysBrush},
    {ToolId::Eraser, "eraser", "Eraser", "E", "Erase",
     "Removes bricks. The right button does so with any drawing tool.", "Shift: line from the last stroke · Alt: pick",
     makeTool<EraserTool>},
    {ToolId::Line, "line", "Line", "L", "Draw Line", "Drag from one end to the other.",
     "Shift: straight or diagonal · Right button: erase · Alt: pick", makeTool<LineTool>, laysBrush},
    {ToolId::Rectangle, "rectangle", "Rectangle", "R", "Draw Rectangle",
     "Drag from corner to corner. Its key again switches between outline and filled.", shapeModifiers,
     makeTool<RectangleTool>, laysBrush},
    {ToolId::Ellipse, "ellipse", "Ellipse", "Shift+R", "Draw Ellipse",
     "Drag across its box. Its key again switches between outline and filled.", shapeModifiers, makeTool<EllipseTool>,
     laysBrush},
    {ToolId::Fill, "fill", "Fill", "G", "Fill", "Paints an area of like cells.", "Right button: erase · Alt: pick",
     makeTool<FillTool>, laysBrush},
    {ToolId::Gradient, "gradient", "Gradient", "Shift+G", "Draw Gradient",
     "Shades the colour or hit points of bricks along a drag.",
     "Click: top to bottom · Drag: any direction · Shift: straight or diagonal", makeTool<GradientTool>, laysBrush},
    {ToolId::Text, "text", "Text", "T", "Write Text", "Writes words in bricks.",
     "Type the text above the canvas, then click · Right button: cut it out", makeTool<TextTool>, laysBrush},
    {ToolId::Picker, "picker", "Picker", "I", "Pick",
     "Loads the brush with a brick. Alt does so with any drawing tool.", "Click a brick to paint with it",
     makeTool<PickerTool>},
    {ToolId::Select, "select", "Select", "M", "Move Bricks",
     "Selects a rectangle of cells, and moves what is selected.", selectModifiers, makeTool<RectangleSelectTool>},
    {ToolId::Wand, "wand", "Wand", "W", "Move Bricks", "Selects an area of like cells.", selectModifiers,
     makeTool<WandTool>},
    {ToolId::Stamp, "stamp", "Stamp", "S", "Stamp", "Makes a stamp of the selection, and lays copies of it.",
     "Drag: tile · Shift+H, Shift+V: flip · Shift+T: turn · Right button: cut it out", makeTool<StampTool>},
}};

} // namespace brickyard
