// Marks a function that the page calls. Any call may grow the memory, and so end its typed views.
#pragma once

#define COIL_EXPORT(name) extern "C" __attribute__((export_name(#name))) auto name
