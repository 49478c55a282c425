#include "editor/document/files/recovery.hpp"

#include "core/base/text.hpp"
#include "core/pack/pack_file.hpp"
#include "editor/document/commands/commands.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

namespace brickyard {
namespace {

std::string spanInWords(std::int64_t minutes) {
    if (minutes < 1)
        return "a moment";
    if (minutes < 120)
        return counted(minutes, "minute");
    return minutes < 48 * 60 ? counted(minutes / 60, "hour") : counted(minutes / (24 * 60), "day");
}

std::string whenWritten(const std::filesystem::path& file) {
    const std::optional<FileStamp> stamp = stampOf(file);
    const std::time_t written = stamp.value_or(FileStamp()).seconds;
    const std::tm* local = stamp ? std::localtime(&written) : nullptr;
    if (local == nullptr)
        return {};
    return fmt::format("{} {:%b %Y, %H:%M} · {} ago", local->tm_mday, *local,
                       spanInWords((std::time(nullptr) - written) / 60));
}

} // namespace

AbandonedWork::AbandonedWork(RecoveryCopy abandoned) : copy(std::move(abandoned)), written(whenWritten(copy.packFile)) {
    const RecoveryCopy::Note note = copy.note();
    name = note.origin.name();
    Result<Pack> pack = loadPack(copy.packFile);
    if (!pack) {
        content = "It cannot be read. " + pack.error().message;
        return;
    }
    const int index = std::clamp(note.level, 0, static_cast<int>(pack->levels.size()) - 1);
    if (note.origin.file.empty() && !pack->title.empty())
        name = pack->title;
    content = fmt::format("{} · {}", counted(std::ssize(pack->levels), "level"), levelName(*pack, index));
    readable = true;
    picture = std::move(*pack);
    picture.levels = std::vector{picture.levels[index]};
}

} // namespace brickyard
