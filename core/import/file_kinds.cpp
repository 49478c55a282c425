#include "core/import/file_kinds.hpp"

#include "core/base/text.hpp"

#include <algorithm>

namespace brickyard {
namespace {

using namespace std::string_view_literals;

// Of two that fit, the first counts.
constexpr FileKind fileKinds[] = {
    {"a PNG picture", ".png ", "\x89PNG\r\n\x1A\n", 0, true},
    {"a JPEG picture", ".jpg .jpeg ", "\xFF\xD8\xFF", 0, true},
    {"a GIF picture", ".gif ", "GIF87a", 0, true},
    {"a GIF picture", "", "GIF89a", 0, true},
    {"a BMP picture", ".bmp ", "BM", 0, true},
    {"a WebP picture", ".webp ", "WEBPVP8", 8},
    {"a TIFF picture", ".tif .tiff ", "II*\0"sv},
    {"a TIFF picture", "", "MM\0*"sv},
    {"an AVIF picture", ".avif ", "ftypavi", 4},
    {"a HEIC picture", ".heic ", "ftyphei", 4},
    {"a video", ".mp4 .mov ", "ftyp", 4},
    {"a Photoshop file", ".psd ", "8BPS"},
    {"a GIMP file", ".xcf ", "gimp xcf"},
    {"an Aseprite file", ".ase .aseprite ", "\xE0\xA5", 4},
    {"an icon file", ".ico ", "\0\0\1\0"sv},
    {"an SVG drawing", ".svg ", "<svg"},
    {"a web page", ".html .htm ", "<!DOCTYPE html"},
    {"a web page", "", "<html"},
    {"an XML file", ".xml .tmx .tsx ", "<?xml"},
    {"a PDF document", ".pdf ", "%PDF-"},
    {"a ZIP archive", ".zip ", "PK\3\4"},
    {"a gzip archive", ".gz .tgz ", "\x1F\x8B"},
    {"a sound", ".ogg .mp3 ", "OggS"},
    {"a sound", ".wav ", "WAVEfmt", 8},
    {"a Tiled map", ".tmj "},
    {"a table", ".csv .tsv .xlsx .ods "},
    {"plain text", ".txt .md "},
};

template <typename Fits>
const FileKind* firstKind(Fits fits) {
    const FileKind* kind = std::find_if(std::begin(fileKinds), std::end(fileKinds), fits);
    return kind != std::end(fileKinds) ? kind : nullptr;
}

} // namespace

const FileKind* kindOfContent(std::string_view bytes) {
    // Two letters are no evidence: a sentence can start with them.
    const bool binary = bytes.substr(0, 32).find('\0') != std::string_view::npos;
    return firstKind([&](const FileKind& kind) {
        return !kind.mark.empty() && (binary || kind.mark.size() > 2) && bytes.size() > kind.markAt &&
               equalsIgnoringCase(bytes.substr(kind.markAt, kind.mark.size()), kind.mark);
    });
}

const FileKind* kindOfName(const std::filesystem::path& path) {
    const std::string wanted = path.extension().string() + ' ';
    return firstKind([&](const FileKind& kind) {
        for (std::size_t dot = 0; dot < kind.extensions.size(); dot = kind.extensions.find('.', dot + 1))
            if (equalsIgnoringCase(kind.extensions.substr(dot, wanted.size()), wanted))
                return true;
        return false;
    });
}

Result<> checkPackName(const std::filesystem::path& path) {
    if (const FileKind* kind = kindOfName(path))
        return fail("{}: not written, since that is the name of {}. A pack's name ends in .json.",
                    printable(path.string()), kind->name);
    return {};
}

} // namespace brickyard
