madang_layer(USES fmt::fmt tl::expected Threads::Threads PRIVATE PkgConfig::utf8proc)

file(RELATIVE_PATH installed_assets
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/madang")
set_source_files_properties(assets.cpp PROPERTIES
    COMPILE_DEFINITIONS "MADANG_INSTALLED_ASSETS=\"${installed_assets}\"")
