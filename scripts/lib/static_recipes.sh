# shellcheck shell=bash
# shellcheck disable=SC2034  # The list is for the script that sources this file.
# shellcheck disable=SC2154  # build_library sets prefix.

# The libraries inside the self-contained programs, by the names of Debian's source packages, each
# after those that it needs. A recipe runs in the unpacked source and installs into $prefix.
# A library with a fetch_ function makes ./source and ./version itself.
static_libraries=(
    libsdl2 freetype libsdl2-ttf libsdl2-image libsdl2-mixer fmtlib cli11 nlohmann-json3 tomlplusplus sqlite3
    sqlitecpp utfcpp enet mbedtls miniupnpc libnatpmp zlib cgif
)

# Before 2.30, SDL waits for events on a coarse timer on Windows, which makes frames late.
fetch_libsdl2() {
    unpack_source libsdl2 trixie
}

# On Linux, SDL loads the display and sound libraries that it finds at run time.
recipe_libsdl2() {
    cmake_library -DSDL_SHARED=OFF -DSDL_STATIC=ON \
        -DSDL_{TEST,VULKAN,SENSOR,HAPTIC,POWER,KMSDRM,RPI,VIVANTE,OFFSCREEN}=OFF \
        -DSDL_{SNDIO,JACK,ESD,ARTS,NAS,OSS,LIBSAMPLERATE}=OFF
}

recipe_freetype() {
    cmake_library -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

recipe_libsdl2-ttf() {
    cmake_library -DSDL2TTF_{VENDORED,SAMPLES,HARFBUZZ}=OFF
}

# PNG and JPEG come from the stb_image inside it, so they need no further library.
recipe_libsdl2-image() {
    cmake_library -DSDL2IMAGE_{BACKEND_STB,PNG,JPG,SVG}=ON \
        -DSDL2IMAGE_{VENDORED,SAMPLES,AVIF,JXL,TIF,WEBP,LBM,PCX,PNM,QOI,TGA,XCF,XPM,XV}=OFF
}

# OGG comes from the stb_vorbis inside it.
recipe_libsdl2-mixer() {
    cmake_library -DSDL2MIXER_WAVE=ON -DSDL2MIXER_VORBIS=STB \
        -DSDL2MIXER_{VENDORED,SAMPLES,FLAC,MOD,MP3,MIDI,OPUS,CMD}=OFF
}

recipe_fmtlib() {
    cmake_library -DFMT_{DOC,TEST}=OFF
}

recipe_cli11() {
    cmake_library -DCLI11_BUILD_{DOCS,TESTS,EXAMPLES}=OFF
}

recipe_nlohmann-json3() {
    cmake_library -DJSON_BuildTests=OFF
}

# copy_installed_headers PACKAGE FOLDER
# For a library that is only headers, the installed package serves every platform.
copy_installed_headers() {
    mkdir -p source/debian
    cp -R "/usr/include/$2" source/
    cp "/usr/share/doc/$1/copyright" source/debian/
    dpkg-query --show --showformat='${Version}\n' "$1" >version
}

fetch_utfcpp() {
    copy_installed_headers libutfcpp-dev utf8cpp
}

recipe_utfcpp() {
    mkdir -p "$prefix/include"
    cp -R utf8cpp utf8cpp/* "$prefix/include/"
}

fetch_tomlplusplus() {
    copy_installed_headers libtomlplusplus-dev toml++
}

recipe_tomlplusplus() {
    mkdir -p "$prefix/include"
    cp -R toml++ "$prefix/include/"
}

# The machine's own tools join the sources into one file, which is then compiled for the platform.
recipe_sqlite3() {
    ./configure --disable-tcl
    make sqlite3.c
    "$(static_compiler)" -x c -c sqlite3.c -Os -fPIC -ffunction-sections -fdata-sections \
        -DSQLITE_{DQS,DEFAULT_MEMSTATUS,MAX_MMAP_SIZE}=0 -DSQLITE_TEMP_STORE=3 -DSQLITE_UNTESTABLE \
        -DSQLITE_OMIT_{AUTHORIZATION,COMPILEOPTION_DIAGS,DEPRECATED,DESERIALIZE,JSON} \
        -DSQLITE_OMIT_{LOAD_EXTENSION,PROGRESS_CALLBACK,SHARED_CACHE,TRACE,UTF16}
    mkdir -p "$prefix"/{include,lib}
    "$("$(static_compiler)" -print-prog-name=ar)" rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$prefix/include/"
}

recipe_sqlitecpp() {
    cmake_library -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPLINT,RUN_CPPCHECK,USE_STACK_PROTECTION}=OFF \
        -DSQLITE_ENABLE_COLUMN_METADATA=OFF -DSQLITE_OMIT_LOAD_EXTENSION=ON
}

# Not every mirror has Debian 12's sources of these, and its Mbed TLS is of an older line.
fetch_enet() {
    unpack_source enet trixie
}

fetch_mbedtls() {
    unpack_source mbedtls trixie
}

fetch_miniupnpc() {
    unpack_source miniupnpc trixie
}

fetch_libnatpmp() {
    unpack_source libnatpmp trixie
}

# It installs its library where no search looks.
recipe_enet() {
    cmake_library
    mv "$prefix/lib/static/libenet.a" "$prefix/lib/"
}

# Only the one cipher suite that the game speaks.
recipe_mbedtls() {
    printf '#define MBEDTLS_%s\n' HAVE_TIME HAVE_ASM PLATFORM_C \
        {AES,BIGNUM,CHACHA20,CHACHAPOLY,CIPHER,CTR_DRBG,ECDH,ECP,ENTROPY,MD,POLY1305,SHA256}_C \
        ECP_DP_CURVE25519_ENABLED KEY_EXCHANGE_ECDHE_PSK_ENABLED SSL_{TLS,CLI,SRV,COOKIE}_C \
        SSL_PROTO_{TLS1_2,DTLS} SSL_DTLS_{ANTI_REPLAY,HELLO_VERIFY} SSL_EXTENDED_MASTER_SECRET \
        >include/mbedtls/mbedtls_config.h
    cmake_library -DENABLE_{PROGRAMS,TESTING}=OFF -DGEN_FILES=OFF -DMBEDTLS_FATAL_WARNINGS=OFF
}

recipe_miniupnpc() {
    cmake_library -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF
}

# compile_library NAME FLAGS SOURCE...
# For a library whose own build cannot make a static one for each platform.
compile_library() {
    local file switches
    read -ra switches <<<"$2"
    for file in "${@:3}"; do
        "$(static_compiler)" -x c -c "$file" -fPIC -ffunction-sections -fdata-sections "${switches[@]}"
    done
    mkdir -p "$prefix"/{include,lib}
    "$("$(static_compiler)" -print-prog-name=ar)" rcs "$prefix/lib/lib$1.a" ./*.o
}

recipe_libnatpmp() {
    local sources=(natpmp.c getgateway.c)
    [[ $platform != windows ]] || sources+=(wingettimeofday.c)
    compile_library natpmp '-Os -DNATPMP_STATICLIB' "${sources[@]}"
    cp natpmp.h natpmp_declspec.h "$prefix/include/"
}

fetch_zlib() {
    unpack_source zlib trixie
}

# FreeType has a copy of some of it inside, so this one takes other names.
recipe_zlib() {
    sed -i '1i #define Z_PREFIX' zconf.h
    compile_library z '-Os -Dz_errmsg=z_z_errmsg' \
        {adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,uncompr,zutil}.c
    cp zlib.h zconf.h "$prefix/include/"
}

fetch_cgif() {
    unpack_source cgif trixie
}

recipe_cgif() {
    compile_library cgif '-O2 -Iinc' src/cgif{,_raw}.c
    cp inc/cgif.h "$prefix/include/"
}
