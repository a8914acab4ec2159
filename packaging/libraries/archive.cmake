# libarchive's reader of zip and plain files, with the three decompressors that it calls.
set(from "${libarchive}/libarchive")
set(archive acl check_magic cryptor entry entry_copy_stat entry_sparse entry_stat entry_xattr hmac
    options ppmd8 rb read read_add_passphrase read_open_filename read_open_memory
    read_set_options read_support_filter_bzip2 read_support_filter_gzip read_support_filter_zstd
    read_support_format_empty read_support_format_raw read_support_format_zip string string_sprintf
    util virtual windows)
list(TRANSFORM archive REPLACE ".+" "${from}/archive_\\0.c")

# FreeType's sources hold the half of zlib that inflates.
set(zlib adler32 crc32 inffast inflate inftrees zutil)
list(TRANSFORM zlib REPLACE ".+" "${freetype}/src/gzip/\\0.c")
set(bz2 blocksort bzlib compress crctable decompress huffman randtable)
list(TRANSFORM bz2 REPLACE ".+" "${bzip2}/\\0.c")
file(GLOB zstd "${libzstd}/lib/common/*.c" "${libzstd}/lib/decompress/*.c")

# Its own build would find these out in hundreds of trial compilations.
set(has BZLIB_H CTYPE_H DECL_INT32_MAX DECL_INT32_MIN DECL_INT64_MAX DECL_INT64_MIN DECL_INTMAX_MAX
    DECL_INTMAX_MIN DECL_SIZE_MAX DECL_SSIZE_MAX DECL_UINT32_MAX DECL_UINT64_MAX DECL_UINTMAX_MAX
    EILSEQ ERRNO_H FCNTL_H INTMAX_T INTTYPES_H LIBZ LIBZSTD LIMITS_H LOCALE_H MBRTOWC MEMMOVE STDARG_H
    STDINT_H STDLIB_H STRING_H SYS_STAT_H SYS_TYPES_H TIME_H UINTMAX_T UNISTD_H WCHAR_H WCRTOMB
    WCSCPY WCSLEN WMEMCMP WMEMCPY WMEMMOVE ZLIB_H ZSTD_H)
set(config "#define __LIBARCHIVE_CONFIG_H_INCLUDED 1\n")
if(WIN32)
    list(APPEND has IO_H SETLOCALE SYS_UTIME_H WINCRYPT_H WINDOWS_H)
    string(APPEND config "#define uid_t short\n#define gid_t short\n#define id_t short\n")
else()
    list(APPEND has MKSTEMP)
endif()
foreach(feature IN LISTS has)
    string(APPEND config "#define HAVE_${feature} 1\n")
endforeach()
file(CONFIGURE OUTPUT archive/config.h CONTENT "${config}")

add_library(archive ${archive} ${zlib} ${bz2} ${zstd})
target_include_directories(archive PRIVATE "${PROJECT_BINARY_DIR}/archive" "${freetype}/src/gzip"
    "${bzip2}" "${libzstd}/lib")
# Z_PREFIX keeps zlib's names apart from those of FreeType's own copy, but for these.
foreach(name crc32_combine_gen crc32_combine_gen64 crc32_combine_op z_errmsg)
    target_compile_definitions(archive PRIVATE ${name}=archive_${name})
endforeach()
target_compile_definitions(archive PRIVATE HAVE_CONFIG_H LIBARCHIVE_STATIC
    Z_PREFIX ft_memcpy=memcpy ft_memcmp=memcmp ft_memset=memset
    ZSTD_DISABLE_ASM ZSTD_TRACE=0 DYNAMIC_BMI2=0 HUF_FORCE_DECOMPRESS_X1
    ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
install_headers("${from}/archive.h" "${from}/archive_entry.h")
