# The checks of docs/robustness.md. They lean on glibc and the Vulkan loader.
set(here "${CMAKE_CURRENT_BINARY_DIR}")

add_library(robustness-support OBJECT support/census.c support/random.c)
target_include_directories(robustness-support PUBLIC support)

# ---- The fuzzer ----

set(headers webgpu.h wgpu.h daybreak.h)
list(TRANSFORM headers PREPEND "${PROJECT_SOURCE_DIR}/include/webgpu/")
add_custom_command(OUTPUT "${here}/api.h" "${here}/api.c" DEPENDS fuzz/reflect.py ${headers} VERBATIM
  COMMAND "${DAYBREAK_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/fuzz/reflect.py" "${here}" ${headers})

file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/main.c fuzz/engine/*.c fuzz/steps/*.c)
add_executable(fuzz ${fuzz_sources} "${here}/api.c")
target_include_directories(fuzz PRIVATE fuzz/engine fuzz/steps "${here}")
target_link_libraries(fuzz PRIVATE harness-helpers robustness-support)

# Its shaders as SPIR-V, and as text in glsl.h.
file(GLOB shaders CONFIGURE_DEPENDS fuzz/shaders/*)
add_spirv_headers(fuzz ${shaders})
foreach(shader IN LISTS shaders)
  cmake_path(GET shader FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} array)
  file(READ "${shader}" digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
  string(APPEND texts "static const char ${array}_glsl[] = {${bytes}0};\n")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
file(CONFIGURE OUTPUT "${here}/glsl.h" CONTENT "${texts}")

# ---- The model, threads and soak tests ----

add_library(robustness-program OBJECT support/program.c)
set_target_properties(robustness-program PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(robustness-program PUBLIC daybreak::webgpu)

file(GLOB sources CONFIGURE_DEPENDS *.c model/*.c)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/threads.c")
add_executable(test-robustness ${sources})
target_link_libraries(test-robustness PRIVATE harness robustness-support robustness-program)

# This one leaves malloc alone, which ThreadSanitizer must see.
add_executable(test-threads threads.c support/random.c)
target_include_directories(test-threads PRIVATE support)
target_link_libraries(test-threads PRIVATE harness)

add_library(reload-plugin MODULE)
target_link_libraries(reload-plugin PRIVATE robustness-program)
set_target_properties(reload-plugin PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${DAYBREAK_BIN_DIR}")
add_executable(reload reload/main.c)
target_include_directories(reload PRIVATE $<TARGET_PROPERTY:daybreak::webgpu,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(reload PRIVATE robustness-support ${CMAKE_DL_LIBS})

# ---- Fault injection ----

# In a folder of its own, where no other program finds it.
find_library(DAYBREAK_VULKAN_LOADER vulkan REQUIRED)
add_library(faulty-loader SHARED faults/loader.c)
target_compile_definitions(faulty-loader PRIVATE REAL_LOADER="${DAYBREAK_VULKAN_LOADER}")
target_link_libraries(faulty-loader PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(faulty-loader PROPERTIES OUTPUT_NAME vulkan SOVERSION 1
                      LIBRARY_OUTPUT_DIRECTORY "${DAYBREAK_BIN_DIR}/faulty")
add_executable(test-faults faults/driver.c)
target_link_libraries(test-faults PRIVATE harness robustness-support robustness-program faulty-loader)

# ---- The short forms, for ctest ----

set(under_layer "${checks}/under-layer.sh")
set(on_null "${CMAKE_COMMAND}" -E env DAYBREAK_BACKEND=null)

add_test(NAME robustness/fuzz-null
         COMMAND ${on_null} sh -c "\"$0\" \"$1\" --list | \"$2\" --cases 300 --rules /dev/stdin --reach 75"
                 "${DAYBREAK_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/../validation/check_rules.py" $<TARGET_FILE:fuzz>)
add_test(NAME robustness/fuzz-driver COMMAND "${under_layer}" $<TARGET_FILE:fuzz> --cases 25)
add_control(a-fuzzed-crash-fails "seed 4: Segmentation fault" ${on_null} $<TARGET_FILE:fuzz> --cases 4 --sabotage crash)
add_control(a-fuzzed-leak-fails "seed 4: a leak" ${on_null} $<TARGET_FILE:fuzz> --cases 4 --sabotage leak)
add_control(a-lost-future-fails "seed 4: a callback never ran"
            ${on_null} $<TARGET_FILE:fuzz> --cases 4 --sabotage future)

# A file with no short form runs whole, so that a new one cannot be left without an entry.
file(GLOB whole RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM whole model.c soak.c threads.c)
foreach(source IN LISTS whole)
  cmake_path(GET source STEM stem)
  add_test(NAME robustness/${stem} COMMAND "${under_layer}" $<TARGET_FILE:test-robustness> robustness/${stem}/)
endforeach()
add_test(NAME robustness/model COMMAND "${under_layer}" $<TARGET_FILE:test-robustness> model/short_)
add_test(NAME robustness/threads COMMAND "${under_layer}" $<TARGET_FILE:test-threads> short_)
# The layer's own memory and files would hide what these measure.
add_test(NAME robustness/soak COMMAND test-robustness soak/short_ soak/the_census_)
add_test(NAME robustness/reload COMMAND reload $<TARGET_FILE:reload-plugin> 12)
add_test(NAME robustness/faults COMMAND test-faults)
