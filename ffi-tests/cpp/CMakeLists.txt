# The C++ headers, in each standard that they support. These tests need GNU's linker options and X11.
set(under_layer "${CMAKE_CURRENT_SOURCE_DIR}/../checks/under-layer.sh")
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
add_compile_options(-Wpedantic -Wshadow -Wconversion)
# A recent validation layer needs a newer libstdc++ than the system's, and could not load it beside that one.
add_link_options(-static-libstdc++)

foreach(standard 17 20)
  set(CMAKE_CXX_STANDARD ${standard})
  add_executable(test-cpp${standard} test.cpp values.cpp ownership.cpp callbacks.cpp dawn_native.cpp)
  target_link_libraries(test-cpp${standard} PRIVATE daybreak::webgpu)
  target_link_options(test-cpp${standard} PRIVATE
                      LINKER:--wrap=wgpuBufferAddRef,--wrap=wgpuBufferRelease,--wrap=wgpuAdapterInfoFreeMembers)
  add_test(NAME cpp/c++${standard} COMMAND "${under_layer}" $<TARGET_FILE:test-cpp${standard}>)
endforeach()

find_package(glfw3 3.3 REQUIRED)
find_program(DAYBREAK_XVFB_RUN xvfb-run REQUIRED)
add_executable(test-cpp-glfw test.cpp glfw.cpp)
target_link_libraries(test-cpp-glfw PRIVATE daybreak::webgpu glfw)
add_test(NAME cpp/glfw COMMAND "${under_layer}" "${DAYBREAK_XVFB_RUN}" --auto-servernum $<TARGET_FILE:test-cpp-glfw>)

if(TARGET histogram)
  add_test(NAME cpp/example COMMAND histogram)
endif()
