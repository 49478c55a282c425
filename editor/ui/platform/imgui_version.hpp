#pragma once

#include "editor/ui/platform/input.hpp"

#include <imgui.h>

#include <string_view>

/// All that differs between the versions of ImGui from 1.86 on, and all that needs ImGui's internals.
namespace brickyard::gui {

/// Sets up the current context's keys and clipboard.
void configure();

/// Before the frame that should see it.
void feed(const InputEvent& event);

struct FontSource {
    std::string_view data; ///< Must outlive the atlas, like the ranges.
    int index = 0;
    float size = 0;
    float lowerBy = 0;
    const ImWchar* ranges = nullptr;
    bool sparesIcons = false; ///< Leaves the private-use characters to later sources.
};

/// Between frames: clear, add every face, then upload.
void clearFonts();
/// The first source, with the others merged into it.
ImFont* addFont(const std::vector<FontSource>& sources);
void uploadFonts();
void pushFont(ImFont* font);

void drawTexture(unsigned texture, ImVec2 min, ImVec2 max, ImU32 tint);
/// A scrolling region. Always follow it with ImGui::EndChild().
bool beginChild(const char* id, ImVec2 size = {}, bool padded = false);

/// Of the widget that is being dragged or typed in, or 0.
ImGuiID activeItem();
void releaseActiveItem();
/// Gives the next text field the keyboard, with all of its text selected.
void focusNextField();
/// Menus, lists and dialogs.
int openPopupCount();
void closePopupsAbove(int count);
/// Skips the fade behind a dialog, which would need frames that an idle window does not draw.
void dimAtOnce();

} // namespace brickyard::gui
