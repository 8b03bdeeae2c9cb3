# The font that is compiled in, so that a game needs no file to draw text.

# Sets ENTRACTE_FONT to an installed Inter, unless it names a font already.
function(entracte_find_font)
  set(about "The TrueType or OpenType file to build in as the default font")
  if(ENTRACTE_FROM_SOURCE STREQUAL "all")
    set(ENTRACTE_FONT "" CACHE FILEPATH ${about})
  else()
    find_file(ENTRACTE_FONT NAMES Inter-Regular.otf Inter-Regular.ttf Inter.ttc
      PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/.fonts
            /Library/Fonts $ENV{HOME}/Library/Fonts $ENV{WINDIR}/Fonts
            $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts
      PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts OTF TTF truetype
      NO_CMAKE_FIND_ROOT_PATH DOC ${about})
  endif()
  set(ENTRACTE_FONT_BOLD "" CACHE FILEPATH
    "Its bold weight; by default the file beside it with Bold in place of Regular, if there is one")

  foreach(option ENTRACTE_FONT ENTRACTE_FONT_BOLD)
    if(${option} AND NOT EXISTS "${${option}}")
      message(FATAL_ERROR "${option} names ${${option}}, which does not exist. Name another file, "
                          "or configure with -U${option} to have it looked for again.")
    endif()
  endforeach()
endfunction()

# Sets ENTRACTE_REGULAR_FILE and ENTRACTE_BOLD_FILE. Without ENTRACTE_FONT, they are the pinned
# Inter's, which must have been fetched.
function(entracte_choose_font_files)
  set(regular "${ENTRACTE_FONT}")
  if(NOT regular)
    set(regular ${entracte_inter_source}/fonts/opentype/inter/Inter-Regular.otf)
    entracte_add_licence(Inter ${entracte_inter_source}/doc/fonts-inter/copyright)
  endif()
  set(bold "${ENTRACTE_FONT_BOLD}")
  if(NOT bold AND regular MATCHES "^(.*)Regular([^/]*)$")
    set(bold "${CMAKE_MATCH_1}Bold${CMAKE_MATCH_2}")
  endif()
  if(NOT EXISTS "${bold}")
    # Empty: bold text is then made by thickening the regular weight.
    set(bold ${PROJECT_BINARY_DIR}/no_bold_font)
    file(CONFIGURE OUTPUT ${bold} CONTENT "")
  endif()
  set(ENTRACTE_REGULAR_FILE "${regular}" PARENT_SCOPE)
  set(ENTRACTE_BOLD_FILE "${bold}" PARENT_SCOPE)
endfunction()
