find_package(PNG QUIET)
find_package(glfw3 3.3 QUIET)
if(NOT PNG_FOUND)
  message(STATUS "Leaving out the render example: it needs libpng")
endif()
if(NOT glfw3_FOUND)
  message(STATUS "Leaving out the windowed examples: they need GLFW")
endif()

if(APPLE)
  enable_language(OBJC)
  set_source_files_properties(common/surface.c PROPERTIES LANGUAGE OBJC)
endif()

# Builds each example as NAME${suffix}, with the header and the library of the target `webgpu`.
function(add_examples suffix webgpu)
  add_library(example-gpu${suffix} STATIC common/gpu.c)
  target_link_libraries(example-gpu${suffix} PUBLIC ${webgpu})

  add_executable(compute${suffix} compute.c)
  target_link_libraries(compute${suffix} PRIVATE example-gpu${suffix})

  if(PNG_FOUND)
    add_executable(render${suffix} render.c)
    target_link_libraries(render${suffix} PRIVATE example-gpu${suffix} PNG::PNG)
  endif()

  if(glfw3_FOUND)
    add_library(example-app${suffix} STATIC common/app.c common/options.c common/surface.c)
    target_link_libraries(example-app${suffix} PUBLIC example-gpu${suffix} glfw
                          "$<$<PLATFORM_ID:Darwin>:-framework Cocoa -framework QuartzCore>")
    foreach(name cube animometer)
      add_executable(${name}${suffix} ${name}.c)
      target_link_libraries(${name}${suffix} PRIVATE example-app${suffix})
    endforeach()
  endif()
endfunction()

add_examples("" daybreak::webgpu)

# Twins for the tests to compare with, which cannot see our header at all.
if(DAYBREAK_STANDARD_HEADER)
  configure_file("${DAYBREAK_STANDARD_HEADER}" standard/webgpu/webgpu.h COPYONLY)
  add_library(standard-webgpu INTERFACE)
  target_include_directories(standard-webgpu INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/standard")
  target_link_libraries(standard-webgpu INTERFACE $<LINK_ONLY:daybreak::webgpu>)
  add_examples(-standard standard-webgpu)
endif()
