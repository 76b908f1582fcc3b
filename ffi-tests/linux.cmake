# The tests that lean on glibc, ELF, X11, Wayland or the Vulkan loader.

# The layer would add allocations of its own.
add_suite(allocation WITHOUT_LAYER)

find_package(PkgConfig REQUIRED)
pkg_check_modules(desktop REQUIRED IMPORTED_TARGET libpng vulkan wayland-client x11 xcb)
pkg_get_variable(protocols wayland-protocols pkgdatadir)
find_program(DAYBREAK_WAYLAND_SCANNER wayland-scanner REQUIRED)
set(xdg_shell "${protocols}/stable/xdg-shell/xdg-shell.xml")
add_custom_command(OUTPUT "${generated}/xdg-shell.h" "${generated}/xdg-shell.c" VERBATIM
  COMMAND "${DAYBREAK_WAYLAND_SCANNER}" client-header "${xdg_shell}" "${generated}/xdg-shell.h"
  COMMAND "${DAYBREAK_WAYLAND_SCANNER}" private-code "${xdg_shell}" "${generated}/xdg-shell.c")
file(GLOB desktop_sources CONFIGURE_DEPENDS desktop/*.c)
add_library(desktop STATIC ${desktop_sources} "${generated}/xdg-shell.c")
target_include_directories(desktop PUBLIC desktop)
target_link_libraries(desktop PUBLIC PkgConfig::desktop PRIVATE harness-helpers)
add_suite(surface LIBRARIES desktop)

find_program(DAYBREAK_PYTHON python3 REQUIRED)
add_test(NAME checks/rules COMMAND "${DAYBREAK_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/validation/check_rules.py")

if(DAYBREAK_STANDARD_HEADER)
  add_test(NAME checks/abi
           COMMAND "${DAYBREAK_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/abi/check_abi.py" "${DAYBREAK_STANDARD_HEADER}")
  add_suite(examples LIBRARIES desktop)
  foreach(example compute render cube animometer)
    add_dependencies(test-examples ${example} ${example}-standard)
  endforeach()
else()
  message(STATUS "Leaving out the ABI and example tests: they need DAYBREAK_STANDARD_HEADER")
endif()

add_test(NAME checks/exports
         COMMAND "${checks}/functions.sh" "${generated}/functions.txt" exported $<TARGET_FILE:daybreak::webgpu>)

add_library(call-recorder MODULE checks/call_recorder.c)
get_property(records DIRECTORY PROPERTY call_records)
# That entry calls every function with a null handle, which alone would satisfy the check.
list(REMOVE_ITEM records "${generated}/validation-nulls.calls")
add_test(NAME checks/calls COMMAND "${checks}/functions.sh" "${generated}/functions.txt" called ${records})
set_tests_properties(checks/calls PROPERTIES FIXTURES_REQUIRED calls)

# The checks must be able to fail. These entries pass when they do, for the right reason.
function(add_control name reason)
  add_test(NAME checks/${name} COMMAND sh -c "! \"$@\" && echo 'It failed, as it should.'" control ${ARGN})
  set_tests_properties(checks/${name} PROPERTIES PASS_REGULAR_EXPRESSION "${reason}.*It failed, as it should")
endfunction()

add_executable(hazard checks/hazard.c)
target_link_libraries(hazard PRIVATE PkgConfig::desktop)
add_control(a-hazard-fails "SYNC-HAZARD-WRITE-AFTER-WRITE" "${checks}/under-layer.sh" $<TARGET_FILE:hazard>)
add_control(a-missing-layer-fails "was not loaded"
            "${checks}/under-layer.sh" env -u VK_INSTANCE_LAYERS $<TARGET_FILE:hazard>)

# Listing the tests loads the program and calls nothing.
set(record "${generated}/control.calls")
add_control(a-missing-call-fails "not called: wgpuCreateInstance"
            "${checks}/record-calls.sh" $<TARGET_FILE:call-recorder> "${record}"
            sh -c "\"$0\" --list >/dev/null && \"$@\"" $<TARGET_FILE:test-operation>
            "${checks}/functions.sh" "${generated}/functions.txt" called "${record}")

add_subdirectory(robustness)
