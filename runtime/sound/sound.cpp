#include "runtime/sound/sound.hpp"

#include "core/jobs/errand.hpp"

#include <AL/al.h>
#include <AL/alc.h>

#include <array>
#include <chrono>

namespace brickyard {
namespace {

using SoundClock = std::chrono::steady_clock;

constexpr int voiceCount = 16;
// A chain of explosions would otherwise sound one tone a hundred times at once.
constexpr auto shortestRepeat = std::chrono::milliseconds(30);

#ifdef __EMSCRIPTEN__
// In runtime/web/imports.js. Tones that are started on a suspended device would all sound when it wakes.
extern "C" bool soundIsAwake();
#else
bool soundIsAwake() {
    return true;
}
#endif

} // namespace

struct Sound::Output {
    ALCdevice* device = nullptr;
    ALCcontext* context = nullptr;
    std::array<ALuint, toneCount> buffers{};
    std::array<ALuint, voiceCount> voices{};
    std::array<SoundClock::time_point, toneCount> lastPlayed{};
    int nextVoice = 0;
    /// A page has no threads, so there it waits to be asked: a browser lets sound start only in answer to the user.
    Errand<bool> opening{[this] { return open(); }};

    bool open() {
        device = alcOpenDevice(nullptr);
        context = device ? alcCreateContext(device, nullptr) : nullptr;
        if (!context)
            return false;
        alcMakeContextCurrent(context);
        alGenSources(voiceCount, voices.data());
        return true;
    }

    bool ready() { return opening.ready() && opening.wait(); }

    ALuint bufferFor(Tone tone) {
        ALuint& buffer = buffers[static_cast<int>(tone)];
        if (buffer == 0) {
            const std::vector<std::int16_t> samples = synthesize(tone);
            alGenBuffers(1, &buffer);
            alBufferData(buffer, AL_FORMAT_MONO16, samples.data(), static_cast<ALsizei>(samples.size() * 2),
                         sampleRate);
        }
        return buffer;
    }
};

Sound::Sound() : m_output(std::make_unique<Output>()) {}

Sound::~Sound() {
    if (m_output->opening.wait()) {
        alcMakeContextCurrent(m_output->context);
        alDeleteSources(voiceCount, m_output->voices.data());
        alDeleteBuffers(toneCount, m_output->buffers.data());
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(m_output->context);
    }
    if (m_output->device)
        alcCloseDevice(m_output->device);
}

void Sound::open() {
    m_output->ready();
}

void Sound::onEvent(const Event& event) {
    if (const std::optional<Note> note = m_melody.noteFor(event))
        play(*note);
}

void Sound::play(Note note) {
    if (m_volume <= 0 || !soundIsAwake() || !m_output->ready())
        return;
    const SoundClock::time_point now = SoundClock::now();
    SoundClock::time_point& last = m_output->lastPlayed[static_cast<int>(note.tone)];
    if (now - last < shortestRepeat)
        return;
    last = now;

    const ALuint voice = m_output->voices[m_output->nextVoice];
    m_output->nextVoice = (m_output->nextVoice + 1) % voiceCount;
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, static_cast<ALint>(m_output->bufferFor(note.tone)));
    alSourcef(voice, AL_PITCH, static_cast<float>(note.pitch));
    // The ear hears the square as an even scale.
    alSourcef(voice, AL_GAIN, static_cast<float>(m_volume * m_volume));
    alSourcePlay(voice);
}

} // namespace brickyard
