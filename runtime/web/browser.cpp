#include "runtime/web/browser.hpp"

#include "runtime/platform/system_text.hpp"

// In imports.js.
extern "C" {
std::size_t loadItem(const char* key, std::size_t keyLength, char* text, std::size_t room);
bool storeItem(const char* key, std::size_t keyLength, const char* text, std::size_t textLength);
void copyPack(char* json);
int paintText(const char* text, std::size_t textLength, int size, int maxWidth, int height, int baseline,
              std::uint8_t* coverage);
}

namespace brickyard {
namespace {

std::string itemKeyOf(StoredText which) {
    return which == StoredText::Settings ? "brickyard.settings" : "brickyard.progress";
}

std::string itemAt(std::string_view key) {
    std::string text;
    std::size_t room = 0;
    // Another tab may change the item between two calls.
    do {
        room = text.size();
        text.resize(loadItem(key.data(), key.size(), text.data(), room));
    } while (text.size() > room);
    return text;
}

bool setItem(std::string_view key, std::string_view text) {
    return storeItem(key.data(), key.size(), text.data(), text.size());
}

} // namespace

Result<std::string> LocalStorage::read(StoredText which) {
    return itemAt(itemKeyOf(which));
}

Result<> LocalStorage::write(StoredText which, std::string_view text) {
    if (!setItem(itemKeyOf(which), text))
        return fail("this browser does not let the page store them.");
    return {};
}

Result<std::string> LocalStorage::setAside(StoredText which) {
    const std::string key = itemKeyOf(which);
    std::string aside = key + ".damaged";
    for (int number = 2; !itemAt(aside).empty(); ++number)
        aside = fmt::format("{}.damaged-{}", key, number);
    if (!setItem(aside, itemAt(key)))
        return fail("the browser's storage is full.");
    return write(which, "").map([&] { return aside; });
}

std::string takePackText(std::size_t length) {
    std::string json(length, '\0');
    copyPack(json.data());
    return json;
}

TextBitmap drawSystemText(std::string_view text, int pixelSize, int maxWidth) {
    TextBitmap bitmap = {0, pixelSize * 8 / 5, pixelSize * 6 / 5};
    std::vector<std::uint8_t> rows(maxWidth * bitmap.height);
    bitmap.width =
        paintText(text.data(), text.size(), pixelSize, maxWidth, bitmap.height, bitmap.baseline, rows.data());
    for (auto row = rows.begin(); row != rows.end(); row += maxWidth)
        bitmap.coverage.insert(bitmap.coverage.end(), row, row + bitmap.width);
    return bitmap;
}

} // namespace brickyard
