#ifdef __cplusplus
extern "C" {
#endif

// The type of each function, for use with wgpuGetProcAddress.
#ifndef WGPU_SKIP_PROCS

@procs@

#endif  // WGPU_SKIP_PROCS

#ifndef WGPU_SKIP_DECLARATIONS

@functions@

#endif  // WGPU_SKIP_DECLARATIONS

#ifdef __cplusplus
}
#endif
