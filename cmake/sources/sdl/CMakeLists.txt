# Builds SDL3::SDL3-static, without the parts that Entracte does not use. A game that wants one sets
# SDL's option for it, such as SDL_GPU, before it adds Entracte.
include(../settings.cmake)
set(sdl ${entracte_sdl_source})

set(unused SHARED TEST_LIBRARY GPU VULKAN CAMERA HAPTIC POWER SENSOR DIALOG KMSDRM JACK
    SNDIO LIBURING HIDAPI_LIBUSB AVX AVX2 AVX512F)
if(EMSCRIPTEN)
  list(APPEND unused DISKAUDIO OFFSCREEN)
endif()
# Debian's archive of SDL lacks the compiled shaders, so SDL draws with OpenGL on Windows.
if(NOT EXISTS ${sdl}/src/render/direct3d11/D3D11_VertexShader.h)
  list(APPEND unused RENDER_D3D RENDER_D3D11 RENDER_D3D12)
endif()
foreach(option IN LISTS unused)
  if(NOT DEFINED SDL_${option})
    set(SDL_${option} OFF)
  endif()
endforeach()
set(SDL_STATIC ON)
set(SDL_INSTALL ${ENTRACTE_INSTALL})

set(CMAKE_MESSAGE_LOG_LEVEL NOTICE)
if(ENTRACTE_INSTALL)
  add_subdirectory(${sdl} build)
else()
  add_subdirectory(${sdl} build EXCLUDE_FROM_ALL)
endif()

# No video formats, image loader or software renderer.
target_compile_definitions(SDL3-static PRIVATE SDL_LEAN_AND_MEAN)
if(NOT EMSCRIPTEN)
  # A desktop without a graphics driver still gets a picture.
  target_compile_definitions(SDL3-static PRIVATE
    SDL_VIDEO_RENDER_SW=1 SDL_HAVE_BLIT_0=1 SDL_HAVE_BLIT_1=1 SDL_HAVE_BLIT_A=1 SDL_HAVE_BLIT_N=1
    SDL_HAVE_BLIT_AUTO=1)
  # With SSE2, this release blends only the blue of a row's last pixels.
  set_property(SOURCE ${sdl}/src/video/SDL_blit_A.c TARGET_DIRECTORY SDL3-static
               APPEND PROPERTY COMPILE_DEFINITIONS SDL_DISABLE_SSE2)
endif()

entracte_add_licence(SDL ${sdl}/LICENSE.txt)
if(NOT EMSCRIPTEN)
  entracte_add_licence("HIDAPI, in SDL" ${sdl}/src/hidapi/LICENSE-bsd.txt)
endif()
