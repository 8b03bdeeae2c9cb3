# The built-in font is compiled in, so a game needs no file to draw text.
set(font_folders
  /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/.fonts
  /Library/Fonts $ENV{HOME}/Library/Fonts $ENV{WINDIR}/Fonts
  $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts)
set(font_subfolders opentype/inter truetype/inter inter rsms-inter-fonts OTF TTF truetype)
find_file(ENTRACTE_FONT NAMES Inter-Regular.otf Inter-Regular.ttf Inter.ttc
  PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH
  DOC "The TrueType or OpenType file to build in as the default font")
set(ENTRACTE_FONT_BOLD "" CACHE FILEPATH
  "Its bold weight; by default the file beside it with Bold in place of Regular, if there is one")

if(NOT EXISTS "${ENTRACTE_FONT}")
  message(FATAL_ERROR
    "entracte::sdl needs a font to build in, and found none (${ENTRACTE_FONT}). Install Inter "
    "(Debian: fonts-inter), name another with -DENTRACTE_FONT=/path/to/font.ttf, or build the core "
    "alone with -DENTRACTE_SDL=off.")
endif()
entracte_embed(${target} regular_font ${ENTRACTE_FONT})

set(bold_font "${ENTRACTE_FONT_BOLD}")
if(bold_font AND NOT EXISTS "${bold_font}")
  message(FATAL_ERROR "ENTRACTE_FONT_BOLD names ${bold_font}, which does not exist.")
elseif(NOT bold_font AND ENTRACTE_FONT MATCHES "^(.*)Regular([^/]*)$")
  set(bold_font "${CMAKE_MATCH_1}Bold${CMAKE_MATCH_2}")
endif()
if(NOT EXISTS "${bold_font}")
  # Empty: bold text is then made by thickening the regular weight.
  set(bold_font ${CMAKE_CURRENT_BINARY_DIR}/no_bold_font)
  file(CONFIGURE OUTPUT ${bold_font} CONTENT "")
endif()
entracte_embed(${target} bold_font ${bold_font})
