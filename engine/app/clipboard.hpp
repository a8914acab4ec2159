// The released name of this header.
#pragma once

#include "engine/platform/clipboard.hpp"
