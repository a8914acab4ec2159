madang_layer(UNITY USES engine_platform lib::fmt lib::expected Threads::Threads
    PRIVATE Iconv::Iconv lib::utf8proc)
