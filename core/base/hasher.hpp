#pragma once

#include "core/base/random.hpp"

#include <cstdint>
#include <cstring>
#include <type_traits>

namespace brickyard {

/// Hashes values rather than memory, so that the result is the same on every platform.
class Hasher {
public:
    template <typename... Values>
    void add(Values... values) {
        ((m_hash = Random::derive(m_hash, bitsOf(values))), ...);
    }

    std::uint64_t value() const { return m_hash; }

private:
    template <typename Value>
    static std::uint64_t bitsOf(Value value) {
        if constexpr (std::is_floating_point_v<Value>) {
            const double number = value + 0.0; // Turns -0 into 0.
            std::uint64_t bits = 0;
            std::memcpy(&bits, &number, sizeof bits);
            return bits;
        } else {
            return static_cast<std::uint64_t>(value);
        }
    }

    std::uint64_t m_hash = 0;
};

} // namespace brickyard
