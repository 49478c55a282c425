#include "runtime/web/browser.hpp"

#include "runtime/platform/system_text.hpp"

#include <cstdlib>
#include <memory>

// In imports.js.
extern "C" {
char* loadItem(const char* key);
bool storeItem(const char* key, const char* text);
int paintText(const char* text, int size, int maxWidth, int height, int baseline, std::uint8_t* coverage);
}

namespace brickyard {
namespace {

std::string itemKeyOf(StoredText which) {
    return which == StoredText::Settings ? "brickyard.settings" : "brickyard.progress";
}

std::string itemAt(const std::string& key) {
    const std::unique_ptr<char, void (*)(void*)> text(loadItem(key.c_str()), std::free);
    return text ? text.get() : "";
}

} // namespace

Result<std::string> LocalStorage::read(StoredText which) {
    return itemAt(itemKeyOf(which));
}

Result<> LocalStorage::write(StoredText which, std::string_view text) {
    if (!storeItem(itemKeyOf(which).c_str(), std::string(text).c_str()))
        return fail("this browser does not let the page store them.");
    return {};
}

Result<std::string> LocalStorage::setAside(StoredText which) {
    const std::string key = itemKeyOf(which);
    std::string aside = key + ".damaged";
    for (int number = 2; !itemAt(aside).empty(); ++number)
        aside = fmt::format("{}.damaged-{}", key, number);
    if (!storeItem(aside.c_str(), itemAt(key).c_str()))
        return fail("the browser's storage is full.");
    return write(which, "").map([&] { return aside; });
}

TextBitmap drawSystemText(std::string_view text, int pixelSize, int maxWidth) {
    TextBitmap bitmap = {0, pixelSize * 8 / 5, pixelSize * 6 / 5};
    std::vector<std::uint8_t> rows(maxWidth * bitmap.height);
    bitmap.width =
        paintText(std::string(text).c_str(), pixelSize, maxWidth, bitmap.height, bitmap.baseline, rows.data());
    for (auto row = rows.begin(); row != rows.end(); row += maxWidth)
        bitmap.coverage.insert(bitmap.coverage.end(), row, row + bitmap.width);
    return bitmap;
}

} // namespace brickyard
