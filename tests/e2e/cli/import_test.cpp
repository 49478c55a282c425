#include "core/pack/pack_file.hpp"
#include "tests/e2e/cli/command_folder.hpp"

namespace brickyard::test {
namespace {

/// With art.png, 120 by 90: on white, a red block at the top left and a blue one at the bottom right.
class PictureFolder : public CommandFolder {
public:
    PictureFolder() {
        outputOf("convert -size 120x90 xc:white +antialias -fill red -draw 'rectangle 15,15 59,44' -fill blue "
                 "-draw 'rectangle 60,45 104,74' art.png");
    }

    BrickGrid imported(const std::string& arguments) const {
        outputOf("brickyard import " + arguments + " -o made.json --force");
        return valueOf(loadPack(folder / "made.json")).levels.at(0).grid;
    }
};

/// A letter a cell: r or b for its stronger colour.
std::string sketchOf(const BrickGrid& grid) {
    std::string sketch;
    for (const SortId sort : grid.cells()) {
        const Brick* brick = grid.brickOf(sort);
        sketch += brick == nullptr ? '.' : (brick->color->red > brick->color->blue ? 'r' : 'b');
    }
    return sketch;
}

} // namespace

TEST_CASE_FIXTURE(PictureFolder, "JPEG, GIF and BMP import as a PNG does, whatever their names, and never in part") {
    const std::string sketch = sketchOf(imported("art.png"));
    CHECK(sketch == "........"
                    ".rrr...."
                    ".rrr...."
                    "....bbb."
                    "....bbb."
                    "........");
    for (const std::string format : {"JPEG", "PJPEG", "GIF", "GIF87", "BMP", "BMP3"}) {
        CAPTURE(format);
        outputOf("convert art.png " + format + ":art.dat");
        CHECK(sketchOf(imported("art.dat --columns 8")) == sketch);
        checkRefused("head -c $(($(wc -c < art.dat) * 3 / 4)) art.dat | brickyard import - -o cut.json", "cut short");
        checkRefused("brickyard info art.dat", "picture, not a pack. Import it");
    }
}

TEST_CASE_FIXTURE(PictureFolder, "a photograph comes out as the camera was held") {
    using namespace std::string_literals;
    outputOf("convert art.png -fill red -draw 'rectangle 60,15 104,29' plain.jpg");
    for (char way = 1; way <= 8; ++way) {
        CAPTURE(static_cast<int>(way));
        const std::string exif = way % 2 == 0 ? "MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0"s + way + "\0\0\0\0\0\0"s
                                              : "II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0"s + way + "\0\0\0\0\0\0\0"s;
        writeContent(folder / "photo.jpg", contentOf(folder / "plain.jpg").insert(2, "\xFF\xE1\0\42Exif\0\0"s + exif));
        outputOf("convert photo.jpg -auto-orient -quality 100 upright.jpg");
        const std::string columns = way < 5 ? " --columns 8" : " --columns 6";
        CHECK(sketchOf(imported("photo.jpg" + columns)) == sketchOf(imported("upright.jpg" + columns)));
    }
}

TEST_CASE_FIXTURE(PictureFolder, "--background keeps a picture's background, or names it") {
    CHECK(imported("art.png").brickCount() == 12);
    CHECK(imported("art.png --background keep").brickCount() == 48);
    CHECK(imported("art.png --background '#F00'").brickCount() == 42);
    CHECK(imported("art.png --background ffffff").brickCount() == 12);
    checkRefused("brickyard import art.png --background sky -o sky.json", "--background takes keep, or a colour");
}

TEST_CASE_FIXTURE(PictureFolder, "an icon becomes a level of square bricks that the casual bot can clear") {
    outputOf("convert -size 128x128 gradient:orange-purple \\( -size 128x128 xc:none -draw 'circle 64,64 64,2' \\) "
             "-compose CopyOpacity -composite icon.png");
    CHECK(imported("icon.png").columns() == 32);
    const json grid = traceOf("made.json --seconds 1").front()["grid"];
    CHECK(grid["cellHeight"].get<double>() == doctest::Approx(grid["cellWidth"].get<double>()));
    CHECK(json::parse(outputOf("brickyard analyze made.json --games 100 --json"))["levels"][0]["cleared"] > 20);
}

TEST_CASE_FIXTURE(PictureFolder, "a kind of file that we do not read is named as such") {
    outputOf("convert art.png art.tif && gzip -c pack.json > pack.gz && echo '1,2' > table.csv && echo BMX > note");
    checkRefused("brickyard import art.tif -o out.json", "art.tif: this is a TIFF picture");
    checkRefused("brickyard import art.tif --columns 8 -o out.json", "PNG, JPEG, GIF and BMP");
    checkRefused("convert art.png -type palette -compress RLE BMP3:- | brickyard import - -o out.json",
                 "compressed BMP");
    checkRefused("(echo '```json'; cat pack.json) | brickyard info -", "line 1, column 1");
    checkRefused("brickyard check pack.gz", "this is a gzip archive");
    checkRefused("brickyard info table.csv", "this is a table");
    checkRefused("brickyard info note", "a kind of file that Brickyard does not read");
}

TEST_CASE_FIXTURE(CommandFolder, "a share code opens from a message, in a file or on the command line") {
    outputOf(R"sh(echo "Level: mine\nHere: \`$(brickyard share pack.json | sed s/^b/B/)\`, have fun" > mail.txt)sh");
    CHECK(outputOf("brickyard import mail.txt -o -") == harbour);
    CHECK(outputOf(R"sh(brickyard import --code "$(cat mail.txt)" -o -)sh") == harbour);
}

} // namespace brickyard::test
