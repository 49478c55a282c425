#pragma once

#include "core/pack/color.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace brickyard {

/// Game hashes depend on these numbers, so a new kind goes last.
enum class BrickKind : std::uint8_t {
    Normal,
    Steel,
    Stone,
    Chaos,
    Explosive,
    Regenerating,
    Growing,
    Hidden,
    Empty,
    Switch,
    Key,
    Gate,
    Portal
};

/// What it takes to break a brick.
enum class BrickBody : std::uint8_t {
    None,      ///< There is nothing to touch.
    Breakable, ///< Any ball, shot or blast. It must go before the level is cleared.
    Pierceable,
    Unbreakable,
};

/// What tells a kind from the others without its colour.
enum class BrickMark : std::uint8_t {
    None,
    Rivets,
    Mortar,
    Zigzag,
    Burst,
    Plus,
    Diamonds,
    Eye,
    Lever,
    Key,
    Bars,
    Whirl
};

/// What a kind has to do with its channel.
enum class Wiring : std::uint8_t {
    None,
    Flips,   ///< Each hit flips the channel.
    Unlocks, ///< The channel goes on when the last of these breaks.
    Opens,   ///< It is there or not, as the channel says.
    Leads,   ///< A ball that enters it leaves by the channel's next.
};

/// All that the simulation, the bots, the checks and the drawing know of a kind.
struct BrickKindInfo {
    BrickKind id;
    std::string_view name; ///< As in a pack file.
    std::string_view label;
    std::string_view help;
    char symbol = 0; ///< The one that a new legend entry gets, if it is free.
    BrickBody body = BrickBody::Breakable;
    BrickMark mark = BrickMark::None;
    std::optional<Color> color; ///< For a brick that has none. Absent: the theme's.
    bool scatters = false;      ///< Sends the ball off at random.
    bool explodes = false;
    bool heals = false;
    bool grows = false;
    bool unseen = false; ///< By the player. A hit that leaves it standing turns it into a normal brick.
    Wiring wiring = Wiring::None;
};

// clang-format off
inline constexpr auto brickKinds = std::to_array<BrickKindInfo>({
    {.id = BrickKind::Normal, .name = "normal", .label = "Normal", .help = "Loses a hit point to each hit."},
    {.id = BrickKind::Steel, .name = "steel", .label = "Steel", .help = "Never breaks.", .symbol = '#',
     .body = BrickBody::Unbreakable, .mark = BrickMark::Rivets, .color = Color::hex(0x8794ab)},
    {.id = BrickKind::Stone, .name = "stone", .label = "Stone",
     .help = "Only a piercing ball breaks it. It need not be cleared.", .symbol = '%',
     .body = BrickBody::Pierceable, .mark = BrickMark::Mortar, .color = Color::hex(0x6f6a72)},
    {.id = BrickKind::Chaos, .name = "chaos", .label = "Chaos",
     .help = "Stone that sends the ball off in a random direction.", .symbol = '@',
     .body = BrickBody::Pierceable, .mark = BrickMark::Zigzag, .color = Color::hex(0x96683c), .scatters = true},
    {.id = BrickKind::Explosive, .name = "explosive", .label = "Explosive",
     .help = "Takes its eight neighbours with it, whatever their hit points.", .symbol = '*',
     .mark = BrickMark::Burst, .color = Color::hex(0xf04a28), .explodes = true},
    {.id = BrickKind::Regenerating, .name = "regenerating", .label = "Regenerating",
     .help = "Heals a hit point every 4 seconds, up to 3 or to what it started with.", .symbol = '+',
     .mark = BrickMark::Plus, .color = Color::hex(0x32c246), .heals = true},
    {.id = BrickKind::Growing, .name = "growing", .label = "Growing",
     .help = "When it breaks, bricks grow in the empty cells around it.", .symbol = '!',
     .mark = BrickMark::Diamonds, .color = Color::hex(0x2d8cf0), .grows = true},
    {.id = BrickKind::Hidden, .name = "hidden", .label = "Hidden", .help = "Solid, but invisible until it is hit.",
     .symbol = '?', .mark = BrickMark::Eye, .color = Color::hex(0xa3aec2), .unseen = true},
    {.id = BrickKind::Empty, .name = "empty", .label = "Empty",
     .help = "No brick. It holds a drop for one that grows there.", .symbol = '_',
     .body = BrickBody::None, .unseen = true},
    {.id = BrickKind::Switch, .name = "switch", .label = "Switch",
     .help = "Each hit flips the gates and machines with its mark.", .symbol = '/',
     .body = BrickBody::Unbreakable, .mark = BrickMark::Lever, .wiring = Wiring::Flips},
    {.id = BrickKind::Key, .name = "key", .label = "Key",
     .help = "Break all with one mark to work its gates and machines.", .symbol = '$',
     .mark = BrickMark::Key, .wiring = Wiring::Unlocks},
    {.id = BrickKind::Gate, .name = "gate", .label = "Gate",
     .help = "Steel, until a switch or the keys with its mark open it.", .symbol = '=',
     .body = BrickBody::Unbreakable, .mark = BrickMark::Bars, .wiring = Wiring::Opens},
    {.id = BrickKind::Portal, .name = "portal", .label = "Portal",
     .help = "Sends the ball on to the next portal with its mark.", .symbol = '&',
     .body = BrickBody::None, .mark = BrickMark::Whirl, .wiring = Wiring::Leads},
});
// clang-format on
inline constexpr int brickKindCount = brickKinds.size();

constexpr const BrickKindInfo& infoOf(BrickKind kind) {
    return brickKinds[static_cast<int>(kind)];
}
static_assert(std::all_of(brickKinds.begin(), brickKinds.end(),
                          [](const auto& row) { return &infoOf(row.id) == &row; }),
              "The rows are in the order of the enum.");

constexpr bool hasChannel(BrickKind kind) {
    return infoOf(kind).wiring != Wiring::None;
}

constexpr bool isSolid(BrickKind kind) {
    return infoOf(kind).body != BrickBody::None;
}

/// Whether an ordinary ball breaks it, and so whether it must go before the level is cleared.
constexpr bool isBreakable(BrickKind kind) {
    return infoOf(kind).body == BrickBody::Breakable;
}

/// Whether a ball with no power bounces off it for ever.
constexpr bool isObstacle(BrickKind kind) {
    return isSolid(kind) && !isBreakable(kind);
}

/// Whether even a piercing ball does.
constexpr bool isUnbreakable(BrickKind kind) {
    return infoOf(kind).body == BrickBody::Unbreakable;
}

} // namespace brickyard
