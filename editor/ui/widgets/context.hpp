#pragma once

#include "editor/ui/platform/system_clipboard.hpp"
#include "editor/ui/widgets/fonts.hpp"
#include "editor/ui/widgets/pictures.hpp"

#include <algorithm>
#include <optional>

namespace brickyard::ui {

/// What our widgets keep beside ImGui's own state. It hangs on ImGui's context, as that state does.
struct Context {
    float scale = 1;
    Fonts fonts;
    Pictures pictures;
    SystemClipboard clipboard;
    std::string pasted;                ///< ImGui reads it after the call that gave it.
    std::optional<double> nextFrameIn; ///< The soonest frame asked for during this one, in seconds.
    int viewChanges = 0;               ///< Counts each dialog, menu and strip that comes or goes.
    struct {
        ImVec2 item;
        double since = 0;
        int frame = 0;
    } hover;

    /// ImGui hides a new window for one frame to measure it, and that frame may be the last before the editor sleeps.
    void showIfAppearing() {
        if (ImGui::IsWindowAppearing())
            requestFrame(0);
    }
    void requestFrame(double afterSeconds) { nextFrameIn = std::min(afterSeconds, nextFrameIn.value_or(afterSeconds)); }
};

inline Context& context() {
    return *static_cast<Context*>(ImGui::GetIO().UserData);
}

} // namespace brickyard::ui
