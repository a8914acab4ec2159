pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11)
madang_tool(USES chess launcher support_stage lib::sdl PkgConfig::x11)
