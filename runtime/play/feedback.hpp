#pragma once

#include "runtime/scene/effects.hpp"
#include "runtime/sound/sound.hpp"

namespace brickyard {

/// Sights and sounds as one listener. Call `effects.update` once a frame.
class Feedback : public Listener {
public:
    Effects effects;
    Sound sound;

    void onEvent(const Event& event) override {
        effects.onEvent(event);
        sound.onEvent(event);
    }

    /// For a new game, or after a rewind.
    void reset() {
        effects.reset();
        sound.reset();
    }
};

} // namespace brickyard
