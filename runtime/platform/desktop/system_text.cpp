#include "runtime/platform/system_text.hpp"

#include <fontconfig/fontconfig.h>
#include <pango/pangoft2.h>

#include <algorithm>
#include <map>
#include <memory>
#include <string>

namespace brickyard {
namespace {

template <typename Object, typename Release>
std::unique_ptr<Object, Release> owned(Object* object, Release release) {
    return {object, release};
}

/// Mapped and not read, since a font may have tens of megabytes of which few are used.
std::string_view fontFile(const char* path) {
    static std::map<std::string, std::unique_ptr<GMappedFile, void (*)(GMappedFile*)>> files;
    if (!files.contains(path))
        files.try_emplace(path, g_mapped_file_new(path, FALSE, nullptr), g_mapped_file_unref);
    GMappedFile* mapped = files.at(path).get();
    return mapped ? std::string_view(g_mapped_file_get_contents(mapped), g_mapped_file_get_length(mapped)) : "";
}

} // namespace

SystemFont systemFontFor(char32_t character) {
    const auto wanted = owned(FcCharSetCreate(), FcCharSetDestroy);
    FcCharSetAddChar(wanted.get(), character);
    const auto pattern =
        owned(FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:outline=true:color=false")), FcPatternDestroy);
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());

    FcResult result = FcResultNoMatch;
    const auto match = owned(FcFontMatch(nullptr, pattern.get(), &result), FcPatternDestroy);
    FcCharSet* offered = nullptr;
    FcChar8* path = nullptr;
    int index = 0;
    if (!match || FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &offered) != FcResultMatch ||
        !FcCharSetHasChar(offered, character) || FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch)
        return {};
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
    // The upper half of the index names an instance of a variable font.
    return {fontFile(reinterpret_cast<const char*>(path)), index & 0xffff};
}

TextBitmap drawSystemText(std::string_view text, int pixelSize, int maxWidth) {
    // Kept for the life of the program, since it holds the fonts that were loaded.
    static PangoContext* const context = pango_font_map_create_context(pango_ft2_font_map_new());

    const auto font =
        owned(pango_font_description_from_string("Inter,sans-serif Semi-Bold"), pango_font_description_free);
    pango_font_description_set_absolute_size(font.get(), pixelSize * PANGO_SCALE);
    const auto valid = owned(g_utf8_make_valid(text.data(), static_cast<gssize>(text.size())), g_free);
    const auto layout = owned(pango_layout_new(context), g_object_unref);
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    pango_layout_set_text(layout.get(), valid.get(), -1);

    TextBitmap bitmap;
    pango_layout_get_pixel_size(layout.get(), &bitmap.width, &bitmap.height);
    bitmap.width = std::min(bitmap.width, maxWidth);
    bitmap.baseline = PANGO_PIXELS(pango_layout_get_baseline(layout.get()));
    bitmap.coverage.resize(bitmap.width * bitmap.height);
    FT_Bitmap target = {};
    target.rows = bitmap.height;
    target.width = bitmap.width;
    target.pitch = bitmap.width;
    target.buffer = bitmap.coverage.data();
    target.num_grays = 256;
    target.pixel_mode = FT_PIXEL_MODE_GRAY;
    if (!bitmap.coverage.empty())
        pango_ft2_render_layout(&target, layout.get(), 0, 0);
    return bitmap;
}

/// What the brickyard command looks up, which loads this file as a module.
extern "C" const auto brickyardDrawSystemText = &drawSystemText;

} // namespace brickyard
