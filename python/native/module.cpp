#include "bindings.hpp"

// NOLINTNEXTLINE(performance-unnecessary-value-param): nanobind's macro
NB_MODULE(_native, module) {
  coil::python::bind_constants(module);
  coil::python::bind_batch(module);
  coil::python::bind_client(module);
}
