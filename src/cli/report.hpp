// Prints what a measuring command found, for people or for programs.
#pragma once

#include <boost/json/object.hpp>

namespace coil::cli {

// One line of JSON, or one line for each figure.
void print_report(const boost::json::object& report, bool json);

}  // namespace coil::cli
