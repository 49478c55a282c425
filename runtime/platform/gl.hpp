#pragma once

// We use only what OpenGL 3.3 and OpenGL ES 3.0 share.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif
