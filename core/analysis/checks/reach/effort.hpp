#pragma once

#include <cstdint>

namespace brickyard {

/// Bounds the work of a search by its steps, so that the answer is the same on any machine. A search that has none
/// left gives the answer that raises no error.
class Effort {
public:
    explicit Effort(std::int64_t steps) : m_left(steps) {}

    /// False once it has run out.
    bool spend(std::int64_t steps = 1) { return (m_left -= steps) >= 0; }

private:
    std::int64_t m_left;
};

} // namespace brickyard
