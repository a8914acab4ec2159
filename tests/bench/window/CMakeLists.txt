pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11)
madang_tool(USES launcher support_stage PkgConfig::sdl PkgConfig::x11)
