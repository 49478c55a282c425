#pragma once

/// Characters of the Material Icons font, to use in any label. A new one also goes into `all`.
namespace brickyard::icon {

inline constexpr const char* brush = "\ue3ae";
inline constexpr const char* line = "\uf1e1";
inline constexpr const char* rectangle = "\ue3c6";
inline constexpr const char* ellipse = "\ue836";
inline constexpr const char* fill = "\ue23a";
inline constexpr const char* gradient = "\ue3e9";
inline constexpr const char* text = "\ue264";
inline constexpr const char* picker = "\ue3b8";
inline constexpr const char* select = "\uef52";
inline constexpr const char* wand = "\ue663";
inline constexpr const char* stamp = "\ue982";
inline constexpr const char* mirrorColumns = "\ue233";
inline constexpr const char* mirrorRows = "\ue22c";
inline constexpr const char* flipColumns = "\ue8d4";
inline constexpr const char* flipRows = "\ue8d5";
inline constexpr const char* rotateLeft = "\ue419";
inline constexpr const char* rotateRight = "\ue41a";
inline constexpr const char* undo = "\ue166";
inline constexpr const char* redo = "\ue15a";
inline constexpr const char* history = "\ue889";
inline constexpr const char* cut = "\ue14e";
inline constexpr const char* copy = "\ue14d";
inline constexpr const char* paste = "\ue14f";
inline constexpr const char* remove = "\ue92e";
inline constexpr const char* add = "\ue145";
inline constexpr const char* minus = "\ue15b";
inline constexpr const char* close = "\ue5cd";
inline constexpr const char* check = "\ue5ca";
inline constexpr const char* edit = "\ue3c9";
inline constexpr const char* newFile = "\ue89c";
inline constexpr const char* file = "\ue24d";
inline constexpr const char* folder = "\ue2c7";
inline constexpr const char* open = "\ue2c8";
inline constexpr const char* newFolder = "\ue2cc";
inline constexpr const char* home = "\ue88a";
inline constexpr const char* save = "\ue161";
inline constexpr const char* exportFile = "\ue6b8";
inline constexpr const char* share = "\ue157";
inline constexpr const char* picture = "\ue3f4";
inline constexpr const char* search = "\ue8b6";
inline constexpr const char* keyboard = "\ue312";
inline constexpr const char* zoomIn = "\ue8ff";
inline constexpr const char* zoomOut = "\ue900";
inline constexpr const char* fit = "\uea10";
inline constexpr const char* grid = "\ue3ec";
inline constexpr const char* figures = "\ue400";
inline constexpr const char* powerUp = "\uea0b";
inline constexpr const char* wiring = "\uefe6";
inline constexpr const char* resize = "\ue85b";
inline constexpr const char* replace = "\ue881";
inline constexpr const char* up = "\ue5d8";
inline constexpr const char* down = "\ue5db";
inline constexpr const char* left = "\ue5cb";
inline constexpr const char* right = "\ue5cc";
inline constexpr const char* expand = "\ue5cf";
inline constexpr const char* play = "\ue037";
inline constexpr const char* pause = "\ue034";
inline constexpr const char* stop = "\ue047";
inline constexpr const char* step = "\ue044";
inline constexpr const char* stepBack = "\ue045";
inline constexpr const char* forward = "\ue01f";
inline constexpr const char* slow = "\ue068";
inline constexpr const char* restart = "\ue042";
inline constexpr const char* bot = "\uf06c";
inline constexpr const char* person = "\ue7fd";
inline constexpr const char* target = "\ue55c";
inline constexpr const char* error = "\ue000";
inline constexpr const char* warning = "\ue002";
inline constexpr const char* info = "\ue88e";
inline constexpr const char* ok = "\ue86c";
inline constexpr const char* sort = "\ue164";
inline constexpr const char* dice = "\ueb40";
inline constexpr const char* gallery = "\ue9b0";
inline constexpr const char* lock = "\ue897";
inline constexpr const char* sparkle = "\ue65f";
inline constexpr const char* reset = "\ue8ba";
inline constexpr const char* tune = "\ue429";
inline constexpr const char* hint = "\ue0f0";
inline constexpr const char* mute = "\ue04f";
inline constexpr const char* piece = "\ue87b";
inline constexpr const char* arrange = "\ue89f";
inline constexpr const char* bar = "\uf108";
inline constexpr const char* block = "\ue8f0";
inline constexpr const char* ring = "\ue917";
inline constexpr const char* pegs = "\ue3ea";
inline constexpr const char* path = "\ue922";
inline constexpr const char* mirror = "\ue3e8";
inline constexpr const char* patrol = "\uea18";
inline constexpr const char* wheel = "\uea52";
inline constexpr const char* pendulum = "\uebca";
inline constexpr const char* conveyor = "\ueac9";
inline constexpr const char* train = "\ue570";

inline constexpr const char* all[] = {
    brush,    line,          rectangle,  ellipse,     fill,     gradient,   text,        picker, select,   wand,
    stamp,    mirrorColumns, mirrorRows, flipColumns, flipRows, rotateLeft, rotateRight, undo,   redo,     history,
    cut,      copy,          paste,      remove,      add,      minus,      close,       check,  edit,     newFile,
    file,     folder,        open,       newFolder,   home,     save,       exportFile,  share,  picture,  search,
    keyboard, zoomIn,        zoomOut,    fit,         grid,     figures,    powerUp,     resize, replace,  up,
    down,     left,          right,      expand,      play,     pause,      stop,        step,   stepBack, forward,
    slow,     restart,       bot,        person,      target,   error,      warning,     info,   ok,       sort,
    dice,     gallery,       lock,       sparkle,     reset,    tune,       hint,        mute,   wiring,   piece,
    arrange,  bar,           block,      ring,        pegs,     path,       mirror,      patrol, wheel,    pendulum,
    conveyor, train};

/// From Font Awesome, since Material Icons has none.
inline constexpr const char* eraser = "\uf12d";

} // namespace brickyard::icon
