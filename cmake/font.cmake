# Finds the font that is compiled in, so that a game needs no file to draw text.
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

foreach(option ENTRACTE_FONT ENTRACTE_FONT_BOLD)
  if(${option} AND NOT EXISTS "${${option}}")
    message(FATAL_ERROR "${option} names ${${option}}, which does not exist. Name another file, "
                        "or configure with -U${option} to have it looked for again.")
  endif()
endforeach()

set(ENTRACTE_BOLD_FILE "${ENTRACTE_FONT_BOLD}")
if(NOT ENTRACTE_BOLD_FILE AND ENTRACTE_FONT MATCHES "^(.*)Regular([^/]*)$")
  set(ENTRACTE_BOLD_FILE "${CMAKE_MATCH_1}Bold${CMAKE_MATCH_2}")
endif()
if(NOT EXISTS "${ENTRACTE_BOLD_FILE}")
  # Empty: bold text is then made by thickening the regular weight.
  set(ENTRACTE_BOLD_FILE ${PROJECT_BINARY_DIR}/no_bold_font)
  file(CONFIGURE OUTPUT ${ENTRACTE_BOLD_FILE} CONTENT "")
endif()
