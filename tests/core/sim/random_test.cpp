#include "core/base/random.hpp"
#include "core/base/trig.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <initializer_list>

namespace brickyard {

TEST_CASE("the random numbers are SplitMix64's published ones") {
    Random random(1234567);
    for (const std::uint64_t expected : {6457827717110365317U, 3203168211198807973U, 9817491932198370423U,
                                         4593380528125082431U, 16408922859458223821U})
        CHECK_EQ(random.next(), expected);
}

TEST_CASE("bell-shaped numbers have mean 0 and deviation 1") {
    Random random(1);
    double sum = 0;
    double squares = 0;
    constexpr int count = 100'000;
    for (int index = 0; index < count; ++index) {
        const double value = random.bell();
        sum += value;
        squares += value * value;
    }
    CHECK_LT(std::abs(sum / count), 0.01);
    CHECK_LT(std::abs(squares / count - 1), 0.02);
}

TEST_CASE("our trigonometry agrees with the library's") {
    for (int step = -900; step <= 900; ++step) {
        const double angle = radians(step / 10.0);
        const Vec2 direction = upwardAt(angle);
        REQUIRE_LT(std::hypot(direction.x - std::sin(angle), direction.y + std::cos(angle)), 1e-12);
        REQUIRE_LT(std::abs(leanOf(direction) - angle), 0.002);
    }
}

} // namespace brickyard
