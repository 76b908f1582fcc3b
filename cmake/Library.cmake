# Defines daybreak::webgpu. The library is copied into DAYBREAK_BIN_DIR, beside the programs that use
# it, so that the folder can be moved as a whole.

set(DAYBREAK_BIN_DIR "${PROJECT_BINARY_DIR}/bin")
set(library_name "${CMAKE_SHARED_LIBRARY_PREFIX}daybreak${CMAKE_SHARED_LIBRARY_SUFFIX}")

if(DAYBREAK_LIBRARY)
  set(built_library "${DAYBREAK_LIBRARY}")
  set(run_cargo "")
else()
  find_program(DAYBREAK_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" REQUIRED)
  set(DAYBREAK_CARGO_TARGET_DIR "${PROJECT_SOURCE_DIR}/target" CACHE PATH "Where cargo builds")
  string(REGEX REPLACE "^dev$" "debug" profile_dir "${DAYBREAK_CARGO_PROFILE}")
  set(built_library "${DAYBREAK_CARGO_TARGET_DIR}/${profile_dir}/${library_name}")
  set(run_cargo COMMAND "${DAYBREAK_CARGO}" build --package daybreak --profile "${DAYBREAK_CARGO_PROFILE}"
                        --target-dir "${DAYBREAK_CARGO_TARGET_DIR}")
endif()

# Runs on every build: only cargo knows whether the library is stale.
file(MAKE_DIRECTORY "${DAYBREAK_BIN_DIR}")
add_custom_target(daybreak-library ALL
  ${run_cargo}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built_library}" "${DAYBREAK_BIN_DIR}/${library_name}"
  BYPRODUCTS "${DAYBREAK_BIN_DIR}/${library_name}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

add_library(daybreak::webgpu SHARED IMPORTED GLOBAL)
add_dependencies(daybreak::webgpu daybreak-library)
set_target_properties(daybreak::webgpu PROPERTIES
  IMPORTED_LOCATION "${DAYBREAK_BIN_DIR}/${library_name}"
  IMPORTED_NO_SONAME TRUE
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
if(WIN32)
  set_target_properties(daybreak::webgpu PROPERTIES IMPORTED_IMPLIB "${built_library}.lib")
endif()
