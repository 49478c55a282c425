#include "core/analysis/proofs/replay_text.hpp"

#include "core/base/codec.hpp"

#include <limits>

// The text is base64 of a run of varints. After the seed, each change is: the ticks since the last, with two flags;
// the move of the target; and the change of speed, if the flags say that there is one.

namespace brickyard {
namespace {

constexpr std::uint64_t firesFlag = 1;
constexpr std::uint64_t newSpeedFlag = 2;
constexpr int flagBits = 2;

bool takeChange(std::string_view& bytes, std::int32_t& value, std::int64_t low, std::int64_t high) {
    const auto number = takeVarint(bytes);
    if (!number || fromZigzag(*number) < low - value || fromZigzag(*number) > high - value)
        return false;
    value = static_cast<std::int32_t>(value + fromZigzag(*number));
    return true;
}

} // namespace

std::string encodeReplay(const Replay& replay) {
    std::string bytes;
    appendVarint(bytes, replay.seed);
    InputChange last;
    for (const InputChange& change : replay.inputs) {
        const bool newSpeed = change.input.speed != last.input.speed;
        const auto ticks = static_cast<std::uint64_t>(change.tick - last.tick);
        appendVarint(bytes, ticks << flagBits | (newSpeed ? newSpeedFlag : 0) | (change.input.fire ? firesFlag : 0));
        appendVarint(bytes, toZigzag(std::int64_t{change.input.target} - last.input.target));
        if (newSpeed)
            appendVarint(bytes, toZigzag(std::int64_t{change.input.speed} - last.input.speed));
        last = change;
    }
    return toBase64Url(bytes);
}

Result<Replay> decodeReplay(std::string_view text) {
    const auto damaged = [] { return fail("its replay is damaged"); };
    const std::string decoded = fromBase64Url(text).value_or("");
    std::string_view bytes = decoded;
    const auto seed = takeVarint(bytes);
    if (!seed)
        return damaged();

    using Limits = std::numeric_limits<std::int32_t>;
    Replay replay{.seed = *seed};
    InputChange change;
    while (!bytes.empty()) {
        const auto head = takeVarint(bytes);
        if (!head || !takeChange(bytes, change.input.target, Limits::min(), Limits::max()))
            return damaged();
        if ((*head & newSpeedFlag) != 0 && !takeChange(bytes, change.input.speed, 0, Input::maxSpeed))
            return damaged();
        const std::uint64_t ticks = *head >> flagBits;
        if (ticks > static_cast<std::uint64_t>(maxReplayTicks - change.tick))
            return fail("its replay runs past the limit of 2 hours");
        if (replay.inputs.size() == maxReplayInputs)
            return fail("its replay has more than the limit of {} inputs", maxReplayInputs);
        change.tick += static_cast<Tick>(ticks);
        change.input.fire = (*head & firesFlag) != 0;
        replay.inputs.push_back(change);
    }
    return replay;
}

} // namespace brickyard
