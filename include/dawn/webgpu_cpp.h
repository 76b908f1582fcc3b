// The path by which some programs written for Dawn include this header.
#include "../webgpu/webgpu_cpp.h"
