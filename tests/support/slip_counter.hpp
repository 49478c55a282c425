#pragma once

#include "core/sim/events.hpp"

namespace brickyard::test {

struct SlipCounter : Listener {
    int contacts = 0;
    int slips = 0;

    void onEvent(const Event& event) override {
        contacts += event.type == EventType::Brick ? 1 : 0;
        slips += event.type == EventType::Slip ? 1 : 0;
    }
};

} // namespace brickyard::test
