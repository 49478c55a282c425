#include "editor/document/commands/commands.hpp"

#include "core/base/text.hpp"
#include "core/pack/channels.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

namespace brickyard {
namespace {

std::string wiringInWords(const Brick& brick) {
    const std::string channel = describeChannel(brick.channel);
    switch (infoOf(brick.kind).wiring) {
    case Wiring::Flips: return " that flips " + channel;
    case Wiring::Unlocks: return " to " + channel;
    case Wiring::Opens: return (brick.open ? " shut by " : " opened by ") + channel;
    case Wiring::Leads: return " on " + channel;
    case Wiring::None: break;
    }
    return "";
}

/// Of the selected bricks that can have it, or else of the brush.
void addBrickToggle(ActionRegistry& actions, Action action, bool Brick::*member, bool BrushParts::*part) {
    const auto isOn = [member](const Editor& editor) {
        if (!editsSelection(editor))
            return editor.settings().brush.brick.*member;
        const std::vector<Brick> sorts = selectedSorts(editor);
        return std::any_of(sorts.begin(), sorts.end(), [member](const Brick& brick) { return brick.*member; });
    };
    action.checked = isOn;
    action.run = [=, label = action.label](Editor& editor) {
        changeBrush(editor, part, label, [member, on = !isOn(editor)](Brick& brick) { brick.*member = on; });
    };
    actions.add(std::move(action));
}

} // namespace

void changeBrush(Editor& editor, bool BrushParts::*part, std::string_view label,
                 const std::function<void(Brick&)>& change, Merge merge) {
    if (!editsSelection(editor)) {
        change(editor.settings().brush.brick);
        editor.settings().brush.parts.*part = true;
        return;
    }
    const auto changeBricks = [&](Edit& edit) {
        for (const Cell cell : edit.selection().cells()) {
            if (const Brick* brick = edit.startBrick(cell)) {
                Brush brush = {*brick};
                change(brush.brick);
                edit.paintUnmirrored(cell, brush);
            }
        }
    };
    editor.edit(label, changeBricks, merge);
}

std::vector<Brick> selectedSorts(const Editor& editor, int* count) {
    const BrickGrid& grid = editor.editedGrid();
    std::vector<Brick> sorts;
    std::vector<int> counts(grid.legend().size() + 1);
    grid.forEachBrick([&](Cell cell, const Brick& brick) {
        if (editor.selection().contains(cell) && counts[grid.sortAt(cell)]++ == 0)
            sorts.push_back(brick);
    });
    if (count != nullptr)
        *count = std::accumulate(counts.begin(), counts.end(), 0);
    return sorts;
}

void addWiringActions(ActionRegistry& actions) {
    for (int channel = 1; channel <= limits::channels; ++channel) {
        const auto choose = [channel](Brick& brick) { brick.channel = static_cast<std::uint8_t>(channel); };
        actions.add({.id = fmt::format("brush.channel-{}", channel),
                     .label = fmt::format("Channel {}: {}", channel, channelInfo(channel).label),
                     .help = "For the switches, keys, gates and portals that you paint or have selected.",
                     .run = [choose](Editor& e) { changeBrush(e, &BrushParts::channel, "Set Channel", choose); }});
    }
    addBrickToggle(actions, {.id = "brush.open", .label = "Gate Starts Open", .help = "Its channel then shuts it."},
                   &Brick::open, &BrushParts::channel);
    addBrickToggle(actions,
                   {.id = "brush.goal",
                    .label = "Brick Is a Goal",
                    .help = "A level with goals is cleared when they are broken, whatever else stands."},
                   &Brick::goal, &BrushParts::goal);
}

std::string describeChannel(int channel) {
    const std::string_view label = channelInfo(channel).label;
    return fmt::format("channel {} ({}{})", channel, static_cast<char>(std::tolower(label[0])), label.substr(1));
}

std::string describeBrick(const Brick& brick) {
    std::string words = std::string(infoOf(brick.kind).label) + wiringInWords(brick);
    if (tidied(brick).goal)
        words += ", a goal";
    if (isBreakable(brick.kind))
        words += ", " + counted(brick.hp, "hit point");
    if (brick.drop.mode == BrickDrop::Mode::Always)
        words += fmt::format(", drops {}", infoOf(brick.drop.powerUp).label);
    else if (brick.drop.mode == BrickDrop::Mode::Never)
        words += ", drops nothing";
    if (tidied(brick).every > 0)
        words += fmt::format(" every {:g} s", brick.every);
    if (brick.points)
        words += ", scores " + withCommas(*brick.points);
    return words;
}

} // namespace brickyard
