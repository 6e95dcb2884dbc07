// The parts of the module coil_arena._native.
#pragma once

#include <cstddef>
#include <stdexcept>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

namespace coil::python {

namespace nb = nanobind;

void bind_constants(nb::module_& module);
void bind_batch(nb::module_& module);
void bind_client(nb::module_& module);

// A NumPy array that Python has made, and that is written in place.
using Array = nb::ndarray<nb::c_contig, nb::device::cpu>;

template <class T>
T* data_of(const Array& array, std::size_t count) {
  if (array.nbytes() != count * sizeof(T))
    throw std::invalid_argument("an array has the wrong size");
  return static_cast<T*>(array.data());
}

}  // namespace coil::python
