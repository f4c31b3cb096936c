# How zig makes an archive and an extension module, and the licences of what it links in.
if(APPLE)
  set(options "-undefined dynamic_lookup -Wl,-dead_strip")
elseif(NOT WIN32)
  set(options "-Wl,--version-script,${CMAKE_CURRENT_LIST_DIR}/exports.map")
endif()
set(CMAKE_CXX_CREATE_STATIC_LIBRARY "${ZIG} ar rcs <TARGET> <OBJECTS>")
set(CMAKE_CXX_CREATE_SHARED_MODULE
    "<CMAKE_CXX_COMPILER> -shared -O3 -s ${options} -o <TARGET> <OBJECTS> <LINK_LIBRARIES>")

install(FILES ${NOTICES} DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
