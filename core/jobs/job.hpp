#pragma once

#include "core/base/stop_signal.hpp"

#include <concepts>
#include <optional>
#include <utility>

namespace brickyard {

/// Long work as a plain value, which hands out slices and merges what they come to.
///
/// A slice holds its inputs by value or as shared constants and returns a value, so it can run anywhere, beside other
/// slices. One that was stopped may return anything, since it is not merged. The job's own functions are called one at
/// a time, and must be quick.
/// `nextSlice` has none while it needs the result of one that is out. `merge` is true for news to be shown at once.
template <typename Kind>
concept Job = requires(Kind job, const StopSignal& stop) {
    { job.merge(*job.nextSlice(), (*job.nextSlice())(stop)) } -> std::same_as<bool>;
    { job.done() } -> std::same_as<bool>;
};

/// The job whose work is all in one slice.
template <typename Slice>
struct OneSlice {
    using Output = std::invoke_result_t<Slice&, const StopSignal&>;

    std::optional<Slice> slice;
    std::optional<Output> output;

    std::optional<Slice> nextSlice() { return std::exchange(slice, std::nullopt); }
    bool merge(const Slice&, Output made) {
        output = std::move(made);
        return false;
    }
    bool done() const { return output.has_value(); }
};

} // namespace brickyard
