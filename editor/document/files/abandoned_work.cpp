#include "editor/document/files/abandoned_work.hpp"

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
    using namespace std::chrono;
    std::error_code error;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(file, error);
    if (error)
        return {};
    const std::time_t time = system_clock::to_time_t(time_point_cast<seconds>(file_clock::to_sys(written)));
    std::tm local = {};
    localtime_r(&time, &local);
    return fmt::format("{} {:%b %Y, %H:%M} · {} ago", local.tm_mday, local,
                       spanInWords(duration_cast<minutes>(file_clock::now() - written).count()));
}

} // namespace

AbandonedWork::AbandonedWork(std::unique_ptr<RecoveryCopy> abandoned)
    : copy(std::move(abandoned)), written(whenWritten(copy->packFile())) {
    const RecoveryCopy::Note note = copy->note();
    name = note.origin.name();
    Result<Pack> pack = loadPack(copy->packFile());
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
