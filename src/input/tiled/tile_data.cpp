// The five ways in which Tiled writes a rectangle of tiles.
extern "C" {
#include <b64/cdecode.h>
}
#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <memory>
#include <new>
#include <optional>
#include <string_view>

#include "base/unicode.hpp"
#include "input/tiled/tiled.hpp"
#include "messages/editor_files.hpp"

namespace fewest::input {
namespace {

static_assert(std::endian::native == std::endian::little, "Tiled's bytes are read as they lie");

using Gids = std::vector<std::uint32_t>;

[[noreturn]] void refuse_length(Node data, const Message& found, std::size_t count) {
  data.fail(msg::wrong_tile_count(found, count), msg::save_again());
}

void expect_bytes(Node data, std::size_t bytes, std::size_t count) {
  if (bytes == 4 * count) return;
  if (bytes > 4 * count) refuse_length(data, msg::more_tiles(), count);
  refuse_length(data, bytes % 4 == 0 ? msg::tile_count(bytes / 4) : msg::byte_count(bytes), count);
}

bool is_white_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

/// Stops one past `count`, which is enough to tell that there are too many.
Gids read_csv(Node data, std::size_t count) {
  const char* const begin = data.text().data();
  const char* const end = begin + data.text().size();
  const auto skip_blanks = [&](const char* at) {
    return std::find_if_not(at, end, is_white_space);
  };
  Gids gids;
  gids.reserve(std::min(count, data.text().size()));
  for (const char* at = skip_blanks(begin); at != end && gids.size() <= count;) {
    const auto [stop, error] = std::from_chars(at, end, gids.emplace_back());
    if (error != std::errc{}) {
      const std::string_view rest(at, end - at);
      data.fail_at(at - begin,
                   msg::not_a_tile_number(excerpt(rest.substr(0, rest.find_first_of(",\r\n")))),
                   msg::save_again());
    }
    at = skip_blanks(stop);
    if (at != end && *at == ',') at = skip_blanks(at + 1);
  }
  return gids;
}

std::string read_base64(Node data) {
  const std::string_view digits =
      data.text().substr(0, data.text().find_last_not_of("= \t\r\n") + 1);
  // libb64 passes over whatever is not a digit, which would hide damage.
  for (std::size_t at = 0; at < digits.size(); ++at) {
    // Without Debian's patches, libb64 looks up the character after 'z' past the end of its table.
    if ((digits[at] <= 'z' && base64_decode_value(digits[at]) >= 0) || is_white_space(digits[at]))
      continue;
    data.fail_at(at, msg::broken_base64(excerpt(digits.substr(at, 1))), msg::save_again());
  }
  std::string bytes(digits.size() / 4 * 3 + 3, '\0');
  base64_decodestate state;
  base64_init_decodestate(&state);
  bytes.resize(
      base64_decode_block(digits.data(), static_cast<int>(digits.size()), bytes.data(), &state));
  if (state.step == step_b)
    data.fail_at(digits.size() - 1, msg::base64_cut_short(), msg::save_again());
  return bytes;
}

/// These two give the bytes that they made, or nothing if the data is broken. Where it would unpack
/// to more than is due they stop, and give one more.
std::optional<std::size_t> inflate_into(const std::string& packed, Gids& out) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> state(
      libdeflate_alloc_decompressor(), &libdeflate_free_decompressor);
  if (!state) throw std::bad_alloc();
  const bool is_gzip = packed.starts_with("\x1F\x8B");
  std::size_t bytes = 0;
  const libdeflate_result result =
      (is_gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
          state.get(), packed.data(), packed.size(), out.data(), 4 * out.size(), &bytes);
  if (result == LIBDEFLATE_INSUFFICIENT_SPACE) return 4 * out.size() + 1;
  return result == LIBDEFLATE_SUCCESS ? std::optional(bytes) : std::nullopt;
}

std::optional<std::size_t> unzstd_into(const std::string& packed, Gids& out) {
  const std::size_t bytes =
      ZSTD_decompress(out.data(), 4 * out.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(bytes) == ZSTD_error_dstSize_tooSmall) return 4 * out.size() + 1;
  return ZSTD_isError(bytes) ? std::nullopt : std::optional(bytes);
}

Gids decompress(Node data, Node compression, std::size_t count) {
  const std::string_view method = compression.text();
  if (method != "zlib" && method != "gzip" && method != "zstd") {
    compression.fail(msg::unknown_compression(excerpt(method)), msg::save_with_known_compression());
  }
  Gids gids(count);
  const auto bytes = (method == "zstd" ? unzstd_into : inflate_into)(read_base64(data), gids);
  if (!bytes) data.fail(msg::broken_compression(method), msg::save_again());
  if (*bytes > 4 * count) refuse_length(data, msg::more_tiles_decompressed(), count);
  expect_bytes(data, *bytes, count);
  return gids;
}

}  // namespace

Gids read_tile_data(Node data, Node holder, std::size_t count) {
  const Node encoding = holder["encoding"];
  const bool is_list = data.is_array() || encoding.text().empty();
  if (is_list || encoding.text() == "csv") {
    Gids gids = is_list ? data.cells() : read_csv(data, count);
    expect_bytes(data, 4 * gids.size(), count);
    return gids;
  }
  if (encoding.text() != "base64") {
    encoding.fail(msg::unknown_encoding(excerpt(encoding.text())), msg::save_with_known_encoding());
  }
  if (!holder["compression"].text().empty()) return decompress(data, holder["compression"], count);
  const std::string bytes = read_base64(data);
  expect_bytes(data, bytes.size(), count);
  Gids gids(count);
  std::memcpy(gids.data(), bytes.data(), bytes.size());
  return gids;
}

}  // namespace fewest::input
