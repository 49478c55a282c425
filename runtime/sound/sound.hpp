#pragma once

#include "core/sim/events.hpp"
#include "runtime/sound/synth.hpp"

#include <memory>

namespace brickyard {

/// Plays a short sound for each event. The device opens in the background, and without one all is silent.
class Sound : public Listener {
public:
    Sound();
    ~Sound() override;

    /// For a web page, which is silent until it calls this in answer to the user.
    void open();

    void onEvent(const Event& event) override;
    void play(Note note);

    /// From 0, which is mute, to 1.
    void setVolume(double volume) { m_volume = volume; }
    /// Ends the combo, for a new game or after a rewind.
    void reset() { m_melody = {}; }

private:
    struct Output;
    std::unique_ptr<Output> m_output;
    Melody m_melody;
    double m_volume = 0.7;
};

} // namespace brickyard
