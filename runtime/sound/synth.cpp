#include "runtime/sound/synth.hpp"

#include "core/base/random.hpp"
#include "core/base/trig.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace brickyard {
namespace {

/// A plucked note, or a run of them.
struct ToneRecipe {
    double hertz = 440;
    double seconds = 0.1; ///< Of each note.
    double loudness = 0.5;
    double glide = 1;    ///< The pitch at a note's end, as a factor.
    double overtone = 2; ///< A second voice at this multiple: whole numbers ring, others clang.
    double noise = 0;
    std::vector<int> semitones = {0};
    double stepSeconds = 0.07;
};

ToneRecipe recipeFor(Tone tone) {
    switch (tone) {
    case Tone::Launch: return {330, 0.12, 0.35, 1.8};
    case Tone::Wall: return {247, 0.06, 0.28, 0.95};
    case Tone::Paddle: return {196, 0.14, 0.6, 0.92, 3};
    case Tone::Dent: return {294, 0.08, 0.42, 0.9, 2, 0.2};
    case Tone::Clank: return {740, 0.14, 0.26, 1, 2.76, 0.1};
    case Tone::Break: return {392, 0.22, 0.5, 1, 4, 0.06};
    case Tone::Blast: return {90, 0.38, 0.7, 0.45, 1.5, 0.75};
    case Tone::Grow: return {262, 0.14, 0.25, 1.5};
    case Tone::Key: return {1175, 0.2, 0.26, 1, 2.76, 0, {0, 7, 12}, 0.04};
    case Tone::Goal: return {392, 0.45, 0.36, 1, 3, 0.04, {-12, 0, 7, 12}, 0.03};
    case Tone::ChannelOn: return {440, 0.1, 0.36, 1, 3, 0.08, {0, 7}, 0.06};
    case Tone::ChannelOff: return {440, 0.1, 0.32, 1, 3, 0.08, {7, 0}, 0.06};
    case Tone::GateOpens: return {131, 0.42, 0.42, 2, 2.76, 0.3};
    case Tone::GateCloses: return {147, 0.2, 0.5, 0.6, 2.76, 0.35, {5, 0}, 0.07};
    case Tone::Portal: return {294, 0.2, 0.26, 3.5, 1.5, 0.1, {0, 7}, 0.04};
    case Tone::Slip: return {620, 0.2, 0.18, 0.5, 2, 0.6};
    case Tone::Shot: return {1320, 0.08, 0.14, 0.45, 3};
    case Tone::Drop: return {988, 0.1, 0.14, 0.8};
    case Tone::Good: return {523, 0.16, 0.36, 1, 2, 0, {0, 4, 7, 12}, 0.045};
    case Tone::Bad: return {233, 0.18, 0.42, 0.94, 1.41, 0, {0, -3, -6}, 0.06};
    case Tone::Expire: return {587, 0.1, 0.2, 1, 2, 0, {0, -5}};
    case Tone::Count: return {660, 0.16, 0.4};
    case Tone::BallLost: return {220, 0.2, 0.3, 0.6};
    case Tone::LifeLost: return {196, 0.5, 0.55, 0.4, 3, 0.12};
    case Tone::Cleared: return {523, 0.4, 0.36, 1, 2, 0, {0, 4, 7, 12, 16}, 0.085};
    case Tone::GameOver: return {294, 0.5, 0.45, 0.98, 3, 0, {0, -2, -4, -9}, 0.2};
    case Tone::Won: return {392, 0.55, 0.34, 1, 2, 0, {0, 5, 9, 12, 9, 12, 17}, 0.12};
    case Tone::MenuMove: return {880, 0.04, 0.14};
    case Tone::MenuPick: break;
    }
    return {660, 0.1, 0.26, 1, 2, 0, {0, 7}, 0.05};
}

double pitchOf(int semitones) {
    return std::exp2(semitones / 12.0);
}

/// Two octaves of the major pentatonic scale, in which any run of notes goes together.
double comboPitch(int step) {
    constexpr std::array<int, 11> scale = {0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    return pitchOf(scale[std::min<std::size_t>(step, scale.size() - 1)]);
}

/// Each channel has a note of that scale.
double channelPitch(int channel) {
    return comboPitch(channel) * 0.75;
}

} // namespace

std::vector<std::int16_t> synthesize(Tone tone) {
    const ToneRecipe recipe = recipeFor(tone);
    const auto noteLength = static_cast<std::size_t>(recipe.seconds * sampleRate);
    const auto step = static_cast<std::size_t>(recipe.stepSeconds * sampleRate);
    std::vector<double> mixed(noteLength + step * (recipe.semitones.size() - 1));
    Random random;
    for (std::size_t note = 0; note < recipe.semitones.size(); ++note) {
        const double turn = 2 * pi * recipe.hertz * pitchOf(recipe.semitones[note]) / sampleRate;
        double phase = 0;
        double rumble = 0;
        for (std::size_t i = 0; i < noteLength; ++i) {
            const double left = 1 - static_cast<double>(i) / noteLength;
            phase += turn * (recipe.glide + (1 - recipe.glide) * left);
            rumble += (random.between(-3, 3) - rumble) * 0.15;
            const double voice = 0.75 * std::sin(phase) + 0.25 * left * std::sin(phase * recipe.overtone);
            // It starts and ends at zero, or it would click.
            const double envelope = std::min(1.0, i / (0.002 * sampleRate)) * left * left * left;
            mixed[note * step + i] += (voice + (rumble - voice) * recipe.noise) * envelope * recipe.loudness;
        }
    }
    std::vector<std::int16_t> samples(mixed.size());
    std::transform(mixed.begin(), mixed.end(), samples.begin(),
                   [](double sample) { return static_cast<std::int16_t>(std::tanh(sample) * 32'000); });
    return samples;
}

std::optional<Note> Melody::noteFor(const Event& event) {
    switch (event.type) {
    case EventType::Launch: m_combo = 0; return Note{Tone::Launch};
    case EventType::Paddle: m_combo = 0; return Note{Tone::Paddle};
    case EventType::Wall: return Note{Tone::Wall};
    case EventType::Brick:
    case EventType::Strike:
        if (event.hp == Event::unbreakable)
            return Note{Tone::Clank};
        return event.hp > 0 ? std::optional(Note{Tone::Dent, comboPitch(m_combo)}) : std::nullopt;
    case EventType::Break: {
        const double pitch = comboPitch(m_combo++);
        if (event.goal)
            return Note{Tone::Goal};
        return hasChannel(event.kind) ? Note{Tone::Key} : Note{Tone::Break, pitch};
    }
    case EventType::Channel: return Note{event.on ? Tone::ChannelOn : Tone::ChannelOff, channelPitch(event.channel)};
    case EventType::Gate: return Note{event.on ? Tone::GateOpens : Tone::GateCloses};
    case EventType::Portal: return Note{Tone::Portal, channelPitch(event.channel)};
    case EventType::Slip: return Note{Tone::Slip};
    case EventType::Blast: return Note{Tone::Blast};
    case EventType::Grow: return Note{Tone::Grow};
    case EventType::Shoot: return Note{Tone::Shot};
    case EventType::Drop: return Note{Tone::Drop};
    case EventType::Catch: return Note{infoOf(event.powerUp).favor == Favor::Bad ? Tone::Bad : Tone::Good};
    case EventType::Expire: return Note{Tone::Expire};
    case EventType::Countdown: return Note{Tone::Count};
    case EventType::BallLost: return Note{Tone::BallLost};
    case EventType::LifeLost: m_outOfLives = event.count == 0; return Note{Tone::LifeLost};
    case EventType::End: return Note{m_outOfLives ? Tone::GameOver : Tone::Cleared};
    case EventType::Steer:
    case EventType::Score: break;
    }
    return std::nullopt;
}

} // namespace brickyard
