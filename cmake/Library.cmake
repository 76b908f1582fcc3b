# Defines the targets of a build tree. The shared library is copied into DAYBREAK_BIN_DIR, beside the
# programs that use it, so that the folder can be moved as a whole.

set(DAYBREAK_BIN_DIR "${PROJECT_BINARY_DIR}/bin")
set(shared_name "${CMAKE_SHARED_LIBRARY_PREFIX}daybreak${CMAKE_SHARED_LIBRARY_SUFFIX}")
set(static_name "${CMAKE_STATIC_LIBRARY_PREFIX}daybreak${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(shared_library "${DAYBREAK_BIN_DIR}/${shared_name}")

if(DAYBREAK_LIBRARY)
  set(built_library "${DAYBREAK_LIBRARY}")
  set(run_cargo "")
else()
  find_program(DAYBREAK_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" REQUIRED)
  set(DAYBREAK_CARGO_TARGET_DIR "${PROJECT_SOURCE_DIR}/target" CACHE PATH "Where cargo builds")
  string(REGEX REPLACE "^dev$" "debug" profile_dir "${DAYBREAK_CARGO_PROFILE}")
  set(built_library "${DAYBREAK_CARGO_TARGET_DIR}/${profile_dir}/${shared_name}")
  set(run_cargo COMMAND "${DAYBREAK_CARGO}" build --package daybreak --profile "${DAYBREAK_CARGO_PROFILE}"
                        --target-dir "${DAYBREAK_CARGO_TARGET_DIR}")
endif()

# Cargo writes the two libraries side by side, but a ready-made shared one may come alone.
cmake_path(REPLACE_FILENAME built_library "${static_name}" OUTPUT_VARIABLE static_library)
set(products "${shared_library}")
if(NOT DAYBREAK_LIBRARY)
  list(APPEND products "${static_library}")
elseif(NOT EXISTS "${static_library}")
  set(static_library "")
endif()

# What the static library needs from the system.
if(WIN32)
  set(system_libraries dbghelp kernel32 ntdll userenv ws2_32)
elseif(APPLE)
  set(system_libraries objc "-framework CoreGraphics" "-framework Foundation" "-framework Metal"
                       "-framework QuartzCore")
  # Cargo names the library after its place in the build folder.
  set(make_movable COMMAND "${CMAKE_INSTALL_NAME_TOOL}" -id "@rpath/${shared_name}" "${shared_library}")
elseif(ANDROID)
  set(system_libraries dl m)
else()
  set(system_libraries ${CMAKE_DL_LIBS} m pthread)
endif()

# Runs on every build: only cargo knows whether the library is stale.
file(MAKE_DIRECTORY "${DAYBREAK_BIN_DIR}")
add_custom_target(daybreak-library ALL
  ${run_cargo}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built_library}" "${shared_library}"
  ${make_movable}
  BYPRODUCTS ${products}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

add_library(daybreak::webgpu SHARED IMPORTED GLOBAL)
add_dependencies(daybreak::webgpu daybreak-library)
set_target_properties(daybreak::webgpu PROPERTIES
  IMPORTED_LOCATION "${shared_library}"
  IMPORTED_NO_SONAME TRUE
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
if(WIN32)
  set_target_properties(daybreak::webgpu PROPERTIES IMPORTED_IMPLIB "${built_library}.lib")
endif()

if(static_library)
  add_library(daybreak::webgpu_static STATIC IMPORTED GLOBAL)
  add_dependencies(daybreak::webgpu_static daybreak-library)
  set_target_properties(daybreak::webgpu_static PROPERTIES
    IMPORTED_LOCATION "${static_library}"
    INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include"
    INTERFACE_LINK_LIBRARIES "${system_libraries}")
endif()

# The names that Dawn's own source tree gives. Its C++ and GLFW helpers are only headers here.
foreach(name dawn::webgpu_dawn webgpu_dawn webgpu_cpp webgpu_glfw)
  if(NOT TARGET ${name})
    add_library(${name} ALIAS daybreak::webgpu)
  endif()
endforeach()
