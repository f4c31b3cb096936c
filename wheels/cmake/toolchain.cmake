# Compiles for ZIG_TARGET with the Clang inside zig, which carries every system's C and C++ library.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG ZIG_TARGET)
set(CMAKE_CXX_COMPILER ${ZIG} c++ -target ${ZIG_TARGET})
set(CMAKE_CXX_FLAGS_INIT -g0)

# CMake's probes must not link, or zig would spend minutes on a second build of those libraries.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CXX_COMPILER_ID_FLAGS_ALWAYS -c)

# Every system's own rules name tools, or flags of its linker, that zig lacks.
set(CMAKE_INSTALL_NAME_TOOL true)
set(CMAKE_PROJECT_INCLUDE ${CMAKE_CURRENT_LIST_DIR}/rules.cmake)
list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
