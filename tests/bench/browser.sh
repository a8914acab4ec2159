#!/bin/bash
# The site in Chromium: its weight, its start, its rest, its engine beside the native one, and a drag.
set -euo pipefail
./run web bench
