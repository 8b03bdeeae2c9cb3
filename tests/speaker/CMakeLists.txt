# ALSA's file plugin stands in for the sound card.
if(TARGET entracte::speaker AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  entracte_add_tests(speaker entracte::speaker)
endif()
