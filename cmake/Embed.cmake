# Compiles a file into a target. Declare it in namespace brickyard as `extern const std::string_view SYMBOL;`.
function(brickyard_embed target symbol file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.cpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  if(${file} IS_NEWER_THAN ${source})
    file(SIZE ${file} size)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    file(WRITE ${source} "#include <string_view>\nnamespace brickyard {\n"
                         "extern const std::string_view ${symbol}{\"${bytes}\", ${size}};\n}\n")
  endif()
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -w)
endfunction()

# The same for an installed font, found by the name of its file.
function(brickyard_embed_font target symbol name)
  find_file(BRICKYARD_FONT_${symbol} ${name} REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES opentype/inter opentype/font-awesome truetype/font-awesome
                  truetype/material-design-icons-iconfont inter rsms-inter-fonts OTF TTF)
  brickyard_embed(${target} ${symbol} ${BRICKYARD_FONT_${symbol}})
endfunction()
