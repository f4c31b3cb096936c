# Another system's Python, in TARGET_PYTHON. CMake's own module would try to run it.
set(Python_FOUND TRUE)
set(Python_INTERPRETER_ID Python)
set(Python_VERSION ${TARGET_VERSION})
add_executable(Python::Interpreter IMPORTED)
add_library(Python::Module INTERFACE IMPORTED)
add_library(Python::SABIModule INTERFACE IMPORTED)

if(WIN32)
  string(REPLACE . "" digits ${TARGET_VERSION})
  set(Python_INCLUDE_DIRS ${TARGET_PYTHON}/include)
  target_link_libraries(Python::Module INTERFACE ${TARGET_PYTHON}/libs/python${digits}.lib)
  target_link_libraries(Python::SABIModule INTERFACE ${TARGET_PYTHON}/libs/python3.lib)
  # Older headers take any compiler but Microsoft's to have 32 bits.
  set_property(TARGET Python::Module Python::SABIModule PROPERTY INTERFACE_COMPILE_DEFINITIONS
                                                                 MS_WIN64=)
  set(NB_SUFFIX .pyd)
  set(NB_SUFFIX_S .pyd)
else()
  set(Python_INCLUDE_DIRS ${TARGET_PYTHON}/include/python${TARGET_VERSION})
  set(NB_SUFFIX .so)
  set(NB_SUFFIX_S .abi3.so)
endif()
set(SKBUILD_SOABI "") # That of the Python which runs the build.
unset(SKBUILD_SOSABI CACHE)
