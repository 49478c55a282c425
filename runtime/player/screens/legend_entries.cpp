#include "runtime/player/screens/legend_entries.hpp"

#include "core/base/text.hpp"
#include "core/pack/channels.hpp"
#include "runtime/scene/scene.hpp"
#include "runtime/scene/signs.hpp"

namespace brickyard {
namespace {

/// By Wiring. A channel's pieces take the place of None.
constexpr std::array<std::string_view, 5> channelUseNames = {"moving pieces", "switches", "keys", "gates", "portals"};
using ChannelUses = std::array<bool, channelUseNames.size()>;

struct PackContents {
    PerPowerUp<bool> falls;
    std::array<std::uint8_t, brickKindCount> channelOfKind{}; ///< Of the first of each, or 0 where there is none.
    std::array<ChannelUses, limits::channels> channels{};
    bool goals = false;
    std::optional<PowerUp> repeated;

    void add(const BrickGrid& grid) {
        for (const LegendEntry& entry : grid.legend()) {
            const Brick brick = tidied(entry.brick);
            std::uint8_t& channel = channelOfKind[static_cast<int>(brick.kind)];
            channel = channel > 0 ? channel : brick.channel;
            falls[brick.drop.powerUp] |= brick.drop.mode == BrickDrop::Mode::Always;
            channels[brick.channel - 1][static_cast<int>(infoOf(brick.kind).wiring)] |= hasChannel(brick.kind);
            goals |= brick.goal;
            if (brick.every > 0 && !repeated)
                repeated = brick.drop.powerUp;
        }
    }
};

PackContents contentsOf(const Pack& pack) {
    PackContents contents;
    for (const Level& level : pack.levels) {
        const Rules rules = combineRules(pack.rules, level.rules);
        for (const PowerUpInfo& info : powerUps)
            contents.falls[info.id] |= rules.dropChance > 0 && rules.dropWeights[info.id] > 0;
        contents.add(level.grid);
        for (const Piece& piece : level.pieces) {
            contents.add(piece.grid);
            if (piece.whileChannel > 0)
                contents.channels[piece.whileChannel - 1][static_cast<int>(Wiring::None)] = true;
        }
    }
    return contents;
}

LegendLine brickLine(std::string_view label, std::string_view help, const Brick& brick) {
    return {fmt::format("{} brick", label), std::string(help), [brick](const Painter& painter, const Box& box) {
                drawBrickSample(painter.canvas, box, brick, {painter.look, {.invisible = true}});
            }};
}

LegendLine channelLine(int channel, const ChannelUses& uses) {
    std::vector<std::string_view> names;
    // Causes come before what they work.
    for (std::size_t use = 1; use <= uses.size(); ++use)
        if (uses[use % uses.size()])
            names.push_back(channelUseNames[use % uses.size()]);
    std::string help = "Links the ";
    for (std::size_t index = 0; index < names.size(); ++index) {
        help += index == 0 ? "" : (index + 1 == names.size() ? " and " : ", ");
        help += names[index];
    }
    return {std::string(channelInfo(channel).label), help + " that carry this mark.",
            [channel](const Painter& painter, const Box& box) {
                drawChannelMark(painter.canvas, channel, box.center(), box.height(), channelInfo(channel).color);
            }};
}

} // namespace

std::vector<LegendSection> legendSectionsOf(const Pack& pack) {
    const PackContents contents = contentsOf(pack);
    std::vector<LegendSection> sections = {{"IN THIS PACK"}, {"MARKS"}, {"OTHER KINDS"}};
    const auto add = [&](bool held, LegendLine line) { sections[held ? 0 : 2].entries.push_back(std::move(line)); };
    for (const PowerUpInfo& info : powerUps)
        add(contents.falls[info.id],
            {std::string(info.label), std::string(info.help),
             [id = info.id](const Painter& painter, const Box& box) { drawPowerUp(painter, box, id); }});
    for (const BrickKindInfo& info : brickKinds) {
        const std::uint8_t channel = contents.channelOfKind[static_cast<int>(info.id)];
        if (isSolid(info.id) || hasChannel(info.id))
            add(channel > 0,
                brickLine(info.label, info.help, {.kind = info.id, .channel = std::max<std::uint8_t>(channel, 1)}));
    }
    add(contents.goals,
        brickLine("Goal", "Break every goal to clear the level, whatever else stands.", {.goal = true}));
    add(contents.repeated.has_value(),
        brickLine("Dropping", "Drops a power-up again and again while it stands.",
                  {.drop = BrickDrop::always(contents.repeated.value_or(PowerUp::Narrow)), .every = 1}));
    for (int channel = 1; channel <= limits::channels; ++channel)
        if (const ChannelUses& uses = contents.channels[channel - 1]; uses != ChannelUses{})
            sections[1].entries.push_back(channelLine(channel, uses));
    return sections;
}

} // namespace brickyard
