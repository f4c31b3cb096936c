# Stands in for CMake's own, which would find this machine's Python and not Pyodide's.
add_executable(Python::Interpreter IMPORTED)
add_library(Python::Module INTERFACE IMPORTED)
target_include_directories(Python::Module INTERFACE ${Python_INCLUDE_DIRS})
set(Python_FOUND TRUE)

# Pyodide loads an extension as a side module, which Emscripten's CMake files do not know of.
# Above -O1 the link runs Binaryen, and conda-forge's is too old for this Emscripten.
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)
set(CMAKE_SHARED_MODULE_CREATE_CXX_FLAGS "-sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_PyInit__core")
set(CMAKE_MODULE_LINKER_FLAGS_RELEASE "-O1")
