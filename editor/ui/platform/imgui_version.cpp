#include "editor/ui/platform/imgui_version.hpp"

#include "editor/ui/widgets/context.hpp"
#include "runtime/play/double_click.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

namespace brickyard::gui {
namespace {

/// Those that ImGui's text fields and our dialogs use.
constexpr std::pair<ImGuiKey, int> guiKeys[] = {{ImGuiKey_Tab, GLFW_KEY_TAB},
                                                {ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
                                                {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
                                                {ImGuiKey_UpArrow, GLFW_KEY_UP},
                                                {ImGuiKey_DownArrow, GLFW_KEY_DOWN},
                                                {ImGuiKey_PageUp, GLFW_KEY_PAGE_UP},
                                                {ImGuiKey_PageDown, GLFW_KEY_PAGE_DOWN},
                                                {ImGuiKey_Home, GLFW_KEY_HOME},
                                                {ImGuiKey_End, GLFW_KEY_END},
                                                {ImGuiKey_Insert, GLFW_KEY_INSERT},
                                                {ImGuiKey_Delete, GLFW_KEY_DELETE},
                                                {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
                                                {ImGuiKey_Space, GLFW_KEY_SPACE},
                                                {ImGuiKey_Enter, GLFW_KEY_ENTER},
                                                {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
                                                {ImGuiKey_A, GLFW_KEY_A},
                                                {ImGuiKey_C, GLFW_KEY_C},
                                                {ImGuiKey_V, GLFW_KEY_V},
                                                {ImGuiKey_X, GLFW_KEY_X},
                                                {ImGuiKey_Y, GLFW_KEY_Y},
                                                {ImGuiKey_Z, GLFW_KEY_Z}};

/// What is pasted into a field may be in any script.
const char* readGuiClipboard() {
    ui::Context& context = ui::context();
    context.pasted = context.clipboard.read();
    context.fonts.need(context.pasted);
    return context.pasted.c_str();
}

void writeGuiClipboard(const char* text) {
    ui::context().clipboard.write(text);
}

void configureClipboard() {
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) { return readGuiClipboard(); };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { writeGuiClipboard(text); };
#else
    ImGui::GetIO().GetClipboardTextFn = [](void*) { return readGuiClipboard(); };
    ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { writeGuiClipboard(text); };
#endif
}

// Input is a queue of events from 1.87 on, and a state before.
#if IMGUI_VERSION_NUM >= 18700

void configureInput(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}

void feedModifiers(ImGuiIO& io, Modifiers held) {
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, held.ctrl);
    io.AddKeyEvent(ImGuiMod_Alt, held.alt);
    io.AddKeyEvent(ImGuiMod_Shift, held.shift);
#else
    io.AddKeyEvent(ImGuiKey_ModCtrl, held.ctrl);
    io.AddKeyEvent(ImGuiKey_ModAlt, held.alt);
    io.AddKeyEvent(ImGuiKey_ModShift, held.shift);
#endif
}

void feedKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}

void feedPointer(ImGuiIO& io, const InputEvent& event, ImVec2 at) {
    if (event.kind == InputEvent::Kind::Move)
        io.AddMousePosEvent(at.x, at.y);
    else if (event.kind == InputEvent::Kind::Button)
        io.AddMouseButtonEvent(event.code, event.down);
    else
        io.AddMouseWheelEvent(at.x, at.y);
}

#else

void configureInput(ImGuiIO& io) {
    for (const auto& key : guiKeys)
        io.KeyMap[key.first] = key.first;
}

void feedModifiers(ImGuiIO& io, Modifiers held) {
    io.KeyCtrl = held.ctrl;
    io.KeyAlt = held.alt;
    io.KeyShift = held.shift;
}

void feedKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}

void feedPointer(ImGuiIO& io, const InputEvent& event, ImVec2 at) {
    if (event.kind == InputEvent::Kind::Move) {
        io.MousePos = at;
    } else if (event.kind == InputEvent::Kind::Button) {
        io.MouseDown[event.code] = event.down;
    } else {
        io.MouseWheelH += at.x;
        io.MouseWheel += at.y;
    }
}

#endif

} // namespace

// Glyphs are drawn on demand from 1.92 on, and baked into one texture before.
#if IMGUI_VERSION_NUM >= 19200

namespace {

ImFont* addSource(ImFontConfig config, const FontSource& source) {
    static constexpr ImWchar privateUse[] = {0xe000, 0xf8ff, 0};
    config.FontDataOwnedByAtlas = false;
    config.GlyphExcludeRanges = source.sparesIcons ? privateUse : nullptr;
    return ImGui::GetIO().Fonts->AddFont(&config);
}

} // namespace

void clearFonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    while (!atlas.Fonts.empty())
        atlas.RemoveFont(atlas.Fonts.back());
    ImGui::GetStyle().FontSizeBase = 0;
}

void uploadFonts() {
    ImGui::GetStyle().FontSizeBase = ImGui::GetIO().Fonts->Fonts[0]->LegacySize;
}

void pushFont(ImFont* font) {
    ImGui::PushFont(font, font->LegacySize);
}

#else

namespace {

ImFont* addSource(ImFontConfig config, const FontSource& source) {
    config.GlyphRanges = source.ranges;
    config.OversampleH = config.MergeMode ? 1 : 2;
    config.RasterizerMultiply = 1.1F;
    // The atlas copies data that it does not own, and a CJK font has tens of megabytes. So it owns it for a moment.
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFont* font = atlas.AddFont(&config);
#if IMGUI_VERSION_NUM >= 19190
    atlas.Sources.back().FontDataOwnedByAtlas = false;
#else
    atlas.ConfigData.back().FontDataOwnedByAtlas = false;
#endif
    return font;
}

} // namespace

void clearFonts() {
    ImGui::GetIO().Fonts->Clear();
}

void uploadFonts() {
    // Before the first frame the back end makes the texture itself.
    if (ImGui::GetFrameCount() == 0)
        return;
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
    ImGui::GetIO().Fonts->ClearTexData(); // The texture has them now, and they can take megabytes.
}

void pushFont(ImFont* font) {
    ImGui::PushFont(font);
}

#endif

bool beginChild(const char* id, ImVec2 size, bool padded) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0);
#else
    return ImGui::BeginChild(id, size, false, padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0);
#endif
}

void configure() {
    configureInput(ImGui::GetIO());
    configureClipboard();
    ImGui::GetIO().MouseDoubleClickTime = doubleClickSeconds;
#if IMGUI_VERSION_NUM >= 19120
    ImGui::GetIO().ConfigDebugHighlightIdConflicts = false;
#endif
}

void feed(const InputEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    feedModifiers(io, event.modifiers);
    switch (event.kind) {
    case InputEvent::Kind::Move:
    case InputEvent::Kind::Button:
    case InputEvent::Kind::Wheel: feedPointer(io, event, ui::toImVec(event.position)); break;
    case InputEvent::Kind::Key:
        for (const auto& key : guiKeys) {
            if (key.second == event.code)
                feedKey(io, key.first, event.down);
        }
        break;
    case InputEvent::Kind::Character: io.AddInputCharacter(event.code); break;
    case InputEvent::Kind::Drop:
    case InputEvent::Kind::Close: break;
    }
}

ImFont* addFont(const std::vector<FontSource>& sources) {
    ImFont* font = nullptr;
    for (const FontSource& source : sources) {
        ImFontConfig config;
        config.FontData = const_cast<char*>(source.data.data());
        config.FontDataSize = static_cast<int>(source.data.size());
        config.FontNo = source.index;
        config.SizePixels = source.size;
        config.GlyphOffset.y = source.lowerBy;
        config.MergeMode = font != nullptr;
        font = addSource(config, source);
    }
    return font;
}

void drawTexture(unsigned texture, ImVec2 min, ImVec2 max, ImU32 tint) {
    // A number from 1.91.4 on, and a pointer before.
    const auto id = (ImTextureID)(std::intptr_t{texture});
    ImGui::GetWindowDrawList()->AddImage(id, min, max, {0, 0}, {1, 1}, tint);
}

ImGuiID activeItem() {
    return ImGui::GetActiveID();
}

void releaseActiveItem() {
    ImGui::ClearActiveID();
}

void focusNextField() {
    // ImGui would bring back the cursor that this field had last time.
    if (GImGui->InputTextState.ID != activeItem())
        GImGui->InputTextState.ID = 0;
#if IMGUI_VERSION_NUM == 19010
    // This version alone looks for the field only in the window that has the focus.
    GImGui->NavFocusScopeId = GImGui->CurrentFocusScopeId;
#endif
    ImGui::SetKeyboardFocusHere();
}

int openPopupCount() {
    return GImGui->OpenPopupStack.Size;
}

void closePopupsAbove(int count) {
    if (openPopupCount() > count)
        ImGui::ClosePopupToLevel(count, true);
}

void dimAtOnce() {
    GImGui->DimBgRatio = ImGui::GetTopMostPopupModal() != nullptr ? 1 : 0;
}

} // namespace brickyard::gui
