#pragma once

#include <cstdint>

namespace brickyard {

/// SplitMix64 (https://prng.di.unimi.it/splitmix64.c). The standard distributions differ between libraries, and a
/// seed must mean the same everywhere.
///
/// C++ leaves the order of a call's arguments open, so draw at most one number per expression.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : m_state(seed) {}

    std::uint64_t next() { return scramble(m_state += 0x9e3779b97f4a7c15); }

    /// From 0 up to, but never, 1.
    double unit() { return static_cast<double>(static_cast<std::int64_t>(next() >> 11)) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * unit(); }
    /// From 0 to count - 1.
    int below(int count) { return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32); }
    /// From low to high, both included.
    int inRange(int low, int high) { return low + below(high - low + 1); }
    bool chance(double probability) { return unit() < probability; }

    /// Bell-shaped, with mean 0 and standard deviation 1: the sum of four uniform parts, so never beyond ±3.47.
    double bell() {
        const std::uint64_t bits = next();
        const auto sum = (bits & 0xffff) + ((bits >> 16) & 0xffff) + ((bits >> 32) & 0xffff) + (bits >> 48);
        return (static_cast<int>(sum) - 131070) * (1.0 / 37837.23);
    }

    std::uint64_t state() const { return m_state; }

    /// An unrelated seed for each stream of one seed: one per game, level or purpose.
    static std::uint64_t derive(std::uint64_t seed, std::uint64_t stream) {
        return scramble(scramble(seed + 0x9e3779b97f4a7c15) ^ stream);
    }

private:
    static std::uint64_t scramble(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

} // namespace brickyard
