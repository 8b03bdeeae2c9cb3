# The releases that are built from source. Each is one file, with its SHA-256.
#
#   DEBIAN    the suite, the package and the file's path in Debian's pool
#   UPSTREAM  where its makers publish the same bytes. Without it, Debian has repacked the release.
entracte_pin(sdl dede2b1f08d2a7c6c5ec558258de75c846c5e3ea5e5687f8b2f9d896c8467335
  DEBIAN trixie libsdl3 libs/libsdl3/libsdl3_3.2.10+ds.orig.tar.xz)
entracte_pin(freetype 686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de
  DEBIAN trixie freetype f/freetype/freetype_2.13.3+dfsg.orig.tar.xz)
entracte_pin(harfbuzz 620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227
  DEBIAN trixie harfbuzz h/harfbuzz/harfbuzz_10.2.0.orig.tar.xz
  UPSTREAM https://github.com/harfbuzz/harfbuzz/releases/download/10.2.0/harfbuzz-10.2.0.tar.xz)
entracte_pin(unibreak 890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41
  DEBIAN trixie libunibreak libu/libunibreak/libunibreak_6.1.orig.tar.gz
  UPSTREAM https://github.com/adah1972/libunibreak/archive/refs/tags/libunibreak_6_1.tar.gz)
entracte_pin(icu dfacb46bfe4747410472ce3e1144bf28a102feeaa4e3875bac9b4c6cf30f4f3e
  DEBIAN trixie icu i/icu/icu_76.1.orig.tar.gz
  UPSTREAM https://github.com/unicode-org/icu/releases/download/release-76-1/icu4c-76_1-src.tgz)
entracte_pin(utf8proc 18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1
  DEBIAN trixie utf8proc u/utf8proc/utf8proc_2.9.0.orig.tar.gz
  UPSTREAM https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v2.9.0.tar.gz)
entracte_pin(spng 47ec02be6c0a6323044600a9221b049f63e1953faf816903e7383d4dc4234487
  DEBIAN trixie libspng libs/libspng/libspng_0.7.4.orig.tar.gz
  UPSTREAM https://github.com/randy408/libspng/archive/refs/tags/v0.7.4.tar.gz)
entracte_pin(zlib 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb
  DEBIAN trixie zlib z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz)
entracte_pin(stb a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74
  DEBIAN trixie libstb libs/libstb/libstb_0.0~git20241109.5c20573+ds.orig.tar.xz)
entracte_pin(ogg c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705
  DEBIAN trixie libogg libo/libogg/libogg_1.3.5.orig.tar.xz
  UPSTREAM https://downloads.xiph.org/releases/ogg/libogg-1.3.5.tar.xz)
entracte_pin(vorbis 0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab
  DEBIAN trixie libvorbis libv/libvorbis/libvorbis_1.3.7.orig.tar.gz
  UPSTREAM https://downloads.xiph.org/releases/vorbis/libvorbis-1.3.7.tar.gz)
entracte_pin(speexdsp 8c777343e4a6399569c72abc38a95b24db56882c83dbdb6c6424a5f4aeb54d3d
  DEBIAN trixie speexdsp s/speexdsp/speexdsp_1.2.1.orig.tar.gz
  UPSTREAM https://downloads.xiph.org/releases/speex/speexdsp-1.2.1.tar.gz)
entracte_pin(xxhash aae608dfe8213dfd05d909a57718ef82f30722c392344583d3f39050c7f29a80
  DEBIAN trixie xxhash x/xxhash/xxhash_0.8.3.orig.tar.gz
  UPSTREAM https://github.com/Cyan4973/xxHash/archive/refs/tags/v0.8.3.tar.gz)
entracte_pin(toml 0ae736e13a49cc8a0aa7799705cf18bd93f5f56624613e6aa554b65fe2d72768
  DEBIAN trixie tomlplusplus t/tomlplusplus/tomlplusplus_3.4.0+ds.orig.tar.xz)
entracte_pin(json 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406
  DEBIAN trixie nlohmann-json3 n/nlohmann-json3/nlohmann-json3_3.11.3.orig.tar.gz
  UPSTREAM https://github.com/nlohmann/json/archive/refs/tags/v3.11.3.tar.gz)
entracte_pin(cli11 0b8fbf2398875f15f30a675c7f412123a2aaa38df2863e991de72004fd5f1292
  DEBIAN trixie cli11 c/cli11/cli11_2.4.1+ds.orig.tar.xz)

# The fonts are Debian 12's, so that text has the same measures in every build.
entracte_pin(inter 6afd9014550e04b58bccf64b94f92ae1dbfd8018489b92de835408970234c24c
  DEBIAN bookworm fonts-inter f/fonts-inter/fonts-inter_4.0~beta7+ds-1_all.deb)
entracte_pin(noto 58f4f0bb6720f919f92096b3508e1412a0f1544424ade6c5b5bf1eb694dd64ba
  DEBIAN bookworm fonts-noto-core f/fonts-noto/fonts-noto-core_20201225-1_all.deb)
entracte_pin(noto_cjk 4a2515eb6db3978b897fef9709ed0d2b1f4c6c4df4d83d6c4ef65f71f1b1f502
  DEBIAN bookworm fonts-noto-cjk f/fonts-noto-cjk/fonts-noto-cjk_20220127+repack1-1_all.deb)
