// Marks a function whose loops are worth compiling for wide vectors. The program then holds it once
// for each level of x86-64, and the loader picks the best that the processor has. All give the same
// results. Arm and WebAssembly have one vector width, and the sanitizers start too late for a
// choice that is made by the loader.
#pragma once

#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__) && \
    !defined(__SANITIZE_THREAD__)
#define COIL_VECTORISED \
  [[gnu::target_clones("default", "arch=x86-64-v3", "arch=x86-64-v4"), gnu::flatten]]
#else
#define COIL_VECTORISED
#endif
