#include "core/analysis/bots/survey.hpp"

#include <algorithm>
#include <bit>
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

std::optional<Cell> pickBrick(const Field& field, Random& random) {
    if (field.breakableCount() == 0)
        return std::nullopt;
    // The first one from a random place on. Rows are tried upwards, which favours the bricks nearest the paddle.
    const std::uint64_t* bits = field.breakableBits(field.topRow());
    const int words = (field.bottomRow() - field.topRow() + 1) * field.wordsPerRow();
    int word = words - 1 - random.below(std::min(words, 3 * field.wordsPerRow()));
    while (bits[word] == 0)
        word = (word == 0 ? words : word) - 1;
    const int from = random.below(std::min(field.columns(), 64));
    const int bit = std::countr_zero(bits[word] >> from != 0 ? bits[word] >> from << from : bits[word]);
    const Cell cell = field.wordsPerRow() == 1
                          ? Cell{bit, field.topRow() + word}
                          : Cell{word % field.wordsPerRow() * 64 + bit, field.topRow() + word / field.wordsPerRow()};
    return infoOf(field.at(cell).kind).unseen ? std::nullopt : std::optional(cell);
}

} // namespace brickyard
