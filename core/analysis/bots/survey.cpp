#include "core/analysis/bots/survey.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {

double clearOfBadDrops(const Game& game, double x, double until) {
    const GameState& state = game.state();
    const double half = state.paddle.width / 2;
    const double reach = half + game.rules().dropWidth / 2;
    const double passing = (game.layout().paddleHeight + game.rules().dropHeight) / game.rules().dropSpeed;
    const auto threatens = [&](const FallingDrop& drop) {
        const double arrival = arrivalOf(game, drop);
        return infoOf(drop.powerUp).favor == Favor::Bad && arrival <= until && arrival + passing >= game.time();
    };
    const auto isClear = [&](double place) {
        return place >= half && place <= game.layout().width - half &&
               std::none_of(state.drops.begin(), state.drops.end(), [&](const FallingDrop& drop) {
                   return std::abs(drop.origin.x - place) <= reach && threatens(drop);
               });
    };

    x = std::clamp(x, half, std::max(half, game.layout().width - half));
    constexpr int steps = 12;
    for (int step = 0; step <= steps; ++step) {
        for (const double place : {x - reach * step / 3, x + reach * step / 3}) {
            if (isClear(place))
                return place;
        }
    }
    return x;
}

} // namespace brickyard
