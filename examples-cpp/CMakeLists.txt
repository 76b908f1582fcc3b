add_executable(histogram histogram.cpp)
target_compile_features(histogram PRIVATE cxx_std_17)
target_link_libraries(histogram PRIVATE daybreak::webgpu)
