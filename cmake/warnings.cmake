# Strict warnings for this project's own builds. A parent project never sees them.
if(MSVC)
  add_compile_options(/W4 /permissive- /utf-8)
else()
  # Option structs are meant to be filled in part, by designated initialisers.
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow
                      -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
endif()
if(ENTRACTE_WERROR)
  add_compile_options($<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()
