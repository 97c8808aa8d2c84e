# Writes OUTPUT, a C++ source that holds the files under ROOT that LISTING names.
# Arrays rather than string literals, which MSVC limits to 64 KB.

# Written piece by piece, since CMake copies a whole variable to append to it.
set(partial "${OUTPUT}.partial")
file(WRITE "${partial}" "#include \"assets/assets.hpp\"
namespace snake::assets {
namespace {
")

file(STRINGS "${LISTING}" files)
set(entries "")
set(count 0)
foreach(path IN LISTS files)
  file(READ "${ROOT}/${path}" hex HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${hex}")
  file(APPEND "${partial}" "constexpr char file${count}[] = {${bytes}0};\n")
  string(APPEND entries "    {\"${path}\", {file${count}, sizeof file${count} - 1}},\n")
  math(EXPR count "${count} + 1")
endforeach()

file(APPEND "${partial}" "constexpr File files[] = {
${entries}};
}
std::span<const File> all() { return files; }
}
")
file(RENAME "${partial}" "${OUTPUT}")
