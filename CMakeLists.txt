cmake_minimum_required(VERSION 3.18)
project(wordsieve LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS core/search/*.cpp)
add_library(core STATIC ${sources} core/control.cpp core/one_step.cpp core/splitter.cpp
                        core/system.cpp core/kernels/baseline.cpp)
target_sources(core PRIVATE core/absurdle/batch.cpp core/absurdle/endings.cpp core/absurdle/wins.cpp)
target_link_libraries(core PUBLIC Threads::Threads)
target_compile_options(core PUBLIC -Wall -Wextra -Wno-psabi)

# Only these files use wider instructions, and they run only where the processor has them.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_sources(core PRIVATE core/kernels/avx2.cpp core/kernels/avx512.cpp)
  set_source_files_properties(core/kernels/avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
  set_source_files_properties(core/kernels/avx512.cpp PROPERTIES COMPILE_OPTIONS
                              "-mavx512bw;-mavx512vl;-mavx512vbmi;-mavx512bitalg")
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  target_sources(core PRIVATE core/kernels/neon.cpp)
elseif(EMSCRIPTEN)
  target_sources(core PRIVATE core/kernels/simd128.cpp)
endif()

if(SKBUILD)
  find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(nanobind CONFIG REQUIRED)
  nanobind_add_module(_core NB_STATIC core/bindings.cpp)
  target_sources(_core PRIVATE core/absurdle/bindings.cpp)
  target_link_libraries(_core PRIVATE core)
  install(TARGETS _core LIBRARY DESTINATION wordsieve/solver)
else()
  add_executable(core_test core/tests/core_test.cpp)
  target_link_libraries(core_test PRIVATE core)
endif()
