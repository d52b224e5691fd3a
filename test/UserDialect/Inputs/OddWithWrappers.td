#define HAS_PROPERTY_WRAPPERS
include "Odd.td"
