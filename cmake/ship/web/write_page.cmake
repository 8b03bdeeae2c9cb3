# Writes index.html and the icon beside the game in `folder`. Takes `title` and `icon_file` too.
cmake_minimum_required(VERSION 3.21)

# An address changes with the file, so that a browser's cache cannot mix two versions of the game.
function(address_of name result)
  file(SHA256 ${folder}/${name} hash)
  string(SUBSTRING ${hash} 0 12 hash)
  set(${result} "${name}?v=${hash}" PARENT_SCOPE)
endfunction()

function(describe name result)
  address_of(${name} url)
  file(SIZE ${folder}/${name} size)
  set(${result} "{\"url\": \"${url}\", \"size\": ${size}}" PARENT_SCOPE)
endfunction()

address_of(game.js script)
describe(game.wasm code)
set(assets null)
if(EXISTS ${folder}/game.data)
  describe(game.data assets)
endif()
set(downloads "{\"script\": \"${script}\", \"code\": ${code}, \"assets\": ${assets}}")

set(icon "data:,")
file(REMOVE ${folder}/icon.png)
if(icon_file)
  file(COPY_FILE ${icon_file} ${folder}/icon.png)
  address_of(icon.png icon)
endif()

string(REPLACE & "&amp;" title "${title}")
string(REPLACE < "&lt;" title "${title}")
file(READ ${CMAKE_CURRENT_LIST_DIR}/page.js page_script)
configure_file(${CMAKE_CURRENT_LIST_DIR}/index.html.in ${folder}/index.html @ONLY)
