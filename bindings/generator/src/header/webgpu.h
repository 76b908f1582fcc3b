// The WebGPU C API, as Daybreak implements it. It is interchangeable with the standard webgpu.h, and like
// Dawn's it also declares Dawn's extensions.
//
// Generated from src/abi and src/ffi/exports by `cargo run -p daybreak-generator`: edit those, not the output.
//
// Objects are counted references: release each handle that a function or a callback gives you. A failed creation
// reports an error and gives an invalid object, which also needs a release. Start each struct from its INIT macro,
// since many defaults are not zero. A pointer or a handle may be null only where it is marked WGPU_NULLABLE, at the
// end of a chain, and for an array whose count is 0.

#ifndef WEBGPU_H_
#define WEBGPU_H_

#include <math.h>
#include <stddef.h>
#include <stdint.h>

// The release of Daybreak that this header belongs to. No other webgpu.h defines these.
#define DAYBREAK_VERSION_MAJOR @major@
#define DAYBREAK_VERSION_MINOR @minor@
#define DAYBREAK_VERSION_PATCH @patch@
#define DAYBREAK_VERSION_STRING "@version@"

// Define WGPU_SHARED_LIBRARY to link with a DLL. Code that defines these functions also sets WGPU_IMPLEMENTATION.
#if defined(WGPU_SHARED_LIBRARY) && defined(WGPU_IMPLEMENTATION) && defined(_WIN32)
#define WGPU_EXPORT __declspec(dllexport)
#elif defined(WGPU_SHARED_LIBRARY) && defined(WGPU_IMPLEMENTATION)
#define WGPU_EXPORT __attribute__((visibility("default")))
#elif defined(WGPU_SHARED_LIBRARY) && defined(_WIN32)
#define WGPU_EXPORT __declspec(dllimport)
#else
#define WGPU_EXPORT
#endif

// Hooks for binding generators, which define them first in order to annotate each kind of declaration.
#ifndef WGPU_ENUM_ATTRIBUTE
#define WGPU_ENUM_ATTRIBUTE
#endif
#ifndef WGPU_FUNCTION_ATTRIBUTE
#define WGPU_FUNCTION_ATTRIBUTE
#endif
#ifndef WGPU_NULLABLE
#define WGPU_NULLABLE
#endif
#ifndef WGPU_OBJECT_ATTRIBUTE
#define WGPU_OBJECT_ATTRIBUTE
#endif
#ifndef WGPU_STRUCTURE_ATTRIBUTE
#define WGPU_STRUCTURE_ATTRIBUTE
#endif

// The parts of an INIT macro. Other people's extension headers use these names too.
#define _wgpu_COMMA ,
#ifdef __cplusplus
#define _wgpu_ENUM_ZERO_INIT(type) static_cast<type>(0)
#define _wgpu_STRUCT_ZERO_INIT {}
#else
#define _wgpu_ENUM_ZERO_INIT(type) ((type)0)
#define _wgpu_STRUCT_ZERO_INIT {0}
#endif
#if defined(__cplusplus) && __cplusplus >= 201103L
#define _wgpu_MAKE_INIT_STRUCT(type, ...) (type __VA_ARGS__)
#elif !defined(__cplusplus) && defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L
#define _wgpu_MAKE_INIT_STRUCT(type, ...) ((type)__VA_ARGS__)
#else
#define _wgpu_MAKE_INIT_STRUCT(type, ...) __VA_ARGS__
#endif

@declarations@

#endif  // WEBGPU_H_
