#include "core/pack/power_ups.hpp"

namespace brickyard {
namespace {

constexpr PowerUpInfo pointsDrop(PowerUp id, std::string_view name, std::string_view label, std::string_view badge,
                                 int points) {
    return {id,    name, label, badge, Color::hex(0xfacc15), Favor::Good, "Adds to the score.", 0, RivalGroup::None,
            points};
}

} // namespace

// clang-format off
const std::array<PowerUpInfo, powerUpCount> powerUps = {{
    {PowerUp::Wide, "wide", "Wide", "W", Color::hex(0x38bdf8), Favor::Good, "Widens the paddle.", 10},
    {PowerUp::Slow, "slow", "Slow", "S", Color::hex(0x4ade80), Favor::Good, "Slows every ball.", 8,
     RivalGroup::BallSpeed},
    {PowerUp::Multiball, "multiball", "Multiball", "M", Color::hex(0xe879f9), Favor::Good, "Splits off more balls."},
    {PowerUp::Laser, "laser", "Laser", "L", Color::hex(0xfb923c), Favor::Good, "The paddle shoots by itself.", 8},
    pointsDrop(PowerUp::Points200, "points-200", "200 points", "200", 200),
    pointsDrop(PowerUp::Points500, "points-500", "500 points", "500", 500),
    pointsDrop(PowerUp::Points1000, "points-1000", "1,000 points", "1k", 1000),
    pointsDrop(PowerUp::Points2000, "points-2000", "2,000 points", "2k", 2000),
    pointsDrop(PowerUp::Points5000, "points-5000", "5,000 points", "5k", 5000),
    pointsDrop(PowerUp::Points10000, "points-10000", "10,000 points", "10k", 10000),
    {PowerUp::ExtraBall, "extra-ball", "Extra ball", "B", Color::hex(0xc084fc), Favor::Good,
     "One more ball leaves the paddle."},
    {PowerUp::Floor, "floor", "Floor", "F", Color::hex(0x2dd4bf), Favor::Good, "A floor saves every ball.", 10},
    {PowerUp::Piercing, "piercing", "Piercing ball", "P", Color::hex(0x67e8f9), Favor::Good,
     "Balls go through all but steel.", 5, RivalGroup::BallPower},
    {PowerUp::ExplosiveBall, "explosive-ball", "Explosive ball", "X", Color::hex(0xfdba74), Favor::Good,
     "Each brick that a ball hits explodes.", 10, RivalGroup::BallPower},
    {PowerUp::ExtraLife, "extra-life", "Extra life", "+1", Color::hex(0xf9a8d4), Favor::Good, "One more life."},
    {PowerUp::Sticky, "sticky", "Sticky", "ST", Color::hex(0xa3e635), Favor::Good,
     "The paddle holds balls until you fire.", 20},
    {PowerUp::GoodMagnet, "good-magnet", "Good magnet", "U", Color::hex(0x93c5fd), Favor::Good,
     "Good drops drift to the paddle.", 20, RivalGroup::Magnet},
    {PowerUp::Joker, "joker", "Joker", "J", Color::hex(0xa5b4fc), Favor::Good,
     "Collects falling good drops twice and clears the rest."},
    {PowerUp::GoldShower, "gold-shower", "Gold shower", "G", Color::hex(0xfde047), Favor::Good,
     "Bricks without a drop give 1,000 points.", 20},
    {PowerUp::MoreTime, "more-time", "More time", "+T", Color::hex(0xcbd5e1), Favor::Neutral,
     "Running effects last 7 seconds longer."},
    {PowerUp::Surprise, "random", "Random", "?", Color::hex(0xe2e8f0), Favor::Neutral, "Any other power-up."},
    {PowerUp::Reset, "reset", "Reset", "R", Color::hex(0xf87171), Favor::Bad, "Ends every timed effect."},
    {PowerUp::Fast, "fast", "Fast", ">>", Color::hex(0xef4444), Favor::Bad, "Balls fly at top speed.", 20,
     RivalGroup::BallSpeed},
    {PowerUp::Freeze, "freeze", "Freeze", "FZ", Color::hex(0xfda4af), Favor::Bad, "The paddle cannot move.", 1},
    {PowerUp::Narrow, "narrow", "Narrow", "N", Color::hex(0xfb7185), Favor::Bad, "Narrows the paddle.", 10},
    {PowerUp::Chaos, "chaos", "Chaos", "C", Color::hex(0xf43f5e), Favor::Bad, "Balls rebound at random.", 10},
    {PowerUp::Ghost, "ghost", "Ghost", "GH", Color::hex(0xfca5a5), Favor::Bad,
     "The paddle is there only while it moves.", 20},
    {PowerUp::Darkness, "darkness", "Darkness", "D", Color::hex(0xe8798f), Favor::Bad, "Hides the bricks.", 20},
    {PowerUp::BadMagnet, "bad-magnet", "Bad magnet", "U", Color::hex(0xf87171), Favor::Bad,
     "Bad drops drift to the paddle.", 20, RivalGroup::Magnet},
    {PowerUp::WeakBall, "weak-ball", "Weak ball", "WK", Color::hex(0xfb7185), Favor::Bad,
     "Four hits in ten do nothing.", 10, RivalGroup::BallPower},
}};
// clang-format on

} // namespace brickyard
