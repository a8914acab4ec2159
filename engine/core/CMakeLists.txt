madang_layer(UNITY USES engine_platform fmt::fmt tl::expected Threads::Threads
    PRIVATE Iconv::Iconv PkgConfig::utf8proc)
