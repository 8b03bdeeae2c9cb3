if(freetype IN_LIST from_source)
  add_source_library(freetype FreeType
    LICENCES docs/FTL.TXT HEADERS include
    FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c src/base/ftmm.c
          src/base/ftsystem.c src/autofit/autofit.c src/cff/cff.c src/psaux/psaux.c
          src/pshinter/pshinter.c src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c
          src/truetype/truetype.c)
  # TrueType and OpenType outlines, lightly hinted, which needs no bytecode.
  file(CONFIGURE OUTPUT ${generated}/entracte_ftoption.h CONTENT [[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
#undef FT_CONFIG_OPTION_ENVIRONMENT_PROPERTIES
#undef FT_CONFIG_OPTION_GUESSING_EMBEDDED_RFORK
#undef FT_CONFIG_OPTION_INCREMENTAL
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_SVG
#undef FT_CONFIG_OPTION_USE_LZW
#undef FT_CONFIG_OPTION_USE_ZLIB
#undef TT_CONFIG_OPTION_BDF
#undef TT_CONFIG_OPTION_BYTECODE_INTERPRETER
#undef TT_CONFIG_OPTION_EMBEDDED_BITMAPS
#undef TT_CONFIG_OPTION_SUBPIXEL_HINTING
#undef TT_SUPPORT_SUBPIXEL_HINTING_MINIMAL
#undef TT_USE_BYTECODE_INTERPRETER
]])
  file(CONFIGURE OUTPUT ${generated}/entracte_ftmodule.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
  target_compile_definitions(entracte_source_freetype PRIVATE
    FT2_BUILD_LIBRARY FT_CONFIG_OPTIONS_H=<entracte_ftoption.h>
    FT_CONFIG_MODULES_H=<entracte_ftmodule.h>)
endif()

if(harfbuzz IN_LIST from_source)
  add_source_library(harfbuzz HarfBuzz
    LICENCES COPYING src/ms-use/COPYING HEADERS src FILES src/harfbuzz.cc)
  # OpenType shaping with FreeType's metrics. It shapes as a full build does, but for Apple's tables.
  file(CONFIGURE OUTPUT ${generated}/entracte_hb_config.h CONTENT [[
#undef HB_NO_OPEN
#undef HB_NO_VAR
#undef HB_NO_OT_SHAPE_FRACTIONS
#define HB_NO_AAT
#define HB_NO_BORING_EXPANSION
#define HB_NO_FALLBACK_SHAPE
#define HB_NO_OT_FONT
]])
  target_compile_definitions(entracte_source_harfbuzz PRIVATE
    HB_LEAN HB_CONFIG_OVERRIDE_H=<entracte_hb_config.h> HAVE_FREETYPE
    HAVE_FT_GET_VAR_BLEND_COORDINATES HAVE_FT_DONE_MM_VAR)
  target_link_libraries(entracte_source_harfbuzz PRIVATE ${freetype_target})
  if(NOT MSVC)
    target_compile_options(entracte_source_harfbuzz PRIVATE
      -fno-exceptions -fno-rtti $<$<NOT:$<CONFIG:Debug>>:-Os>)
  endif()
endif()

if(icu IN_LIST from_source)
  add_source_library(icu ICU
    LICENCES LICENSE HEADERS source/common
    FILES source/common/ubidi.cpp source/common/ubidiln.cpp source/common/ubidi_props.cpp
          source/common/cmemory.cpp)
  # Those files name three functions that ordering a paragraph of a known length never calls. The
  # real ones would bring in ICU's character tables.
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/icu_unused.cpp CONTENT [[
#include <cstdlib>
#include "unicode/ubidi.h"
#include "unicode/ustring.h"
#include "utrie2.h"
int32_t u_strlen(const UChar*) { std::abort(); }
int32_t ubidi_writeReordered(UBiDi*, UChar*, int32_t, uint16_t, UErrorCode*) { std::abort(); }
void utrie2_enum(const UTrie2*, UTrie2EnumValue*, UTrie2EnumRange*, const void*) { std::abort(); }
]])
  target_sources(entracte_source_icu PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/icu_unused.cpp)
  # The suffix keeps these apart from a whole ICU in the same game.
  target_compile_definitions(entracte_source_icu
    PUBLIC U_STATIC_IMPLEMENTATION U_HAVE_LIB_SUFFIX=1 U_LIB_SUFFIX_C_NAME=_entracte
    PRIVATE U_COMMON_IMPLEMENTATION)
endif()

if(unibreak IN_LIST from_source)
  add_source_library(unibreak libunibreak
    LICENCES LICENCE HEADERS src
    FILES src/linebreak.c src/linebreakdata.c src/linebreakdef.c src/eastasianwidthdef.c
          src/unibreakbase.c src/unibreakdef.c)
endif()

if(utf8proc IN_LIST from_source)
  add_source_library(utf8proc utf8proc LICENCES LICENSE.md HEADERS . FILES utf8proc.c)
  target_compile_definitions(entracte_source_utf8proc PUBLIC UTF8PROC_STATIC)
endif()
