# CMake before 3.31 does not know WASI, and warns unless a platform file exists.
