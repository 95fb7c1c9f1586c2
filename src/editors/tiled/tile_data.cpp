#include "editors/tiled/tile_data.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <string_view>

#include "editors/words.hpp"
#include "text/format.hpp"
#include "text/fresh_memory.hpp"
#include "text/unicode.hpp"

namespace fewest::editors {
namespace {

static_assert(std::endian::native == std::endian::little, "Tiled's bytes are read as they lie");

using Words = std::vector<std::uint32_t>;

[[noreturn]] void refuse_length(Node data, std::string_view found, std::size_t count) {
  data.fail(text::format("the tile data holds {}, but its width and height call for {}", found,
                         text::counted(count, "tile")),
            save_again);
}

constexpr std::uint64_t in_each_byte(std::uint8_t byte) { return 0x0101010101010101U * byte; }

std::uint64_t eight_bytes(const char* at) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, at, sizeof bytes);
  return bytes;
}

/// A bit for each of 64 characters that is not a digit.
std::uint64_t non_digits(const char* block) {
  std::uint64_t mask = 0;
  for (unsigned first = 0; first < 64; first += 8) {
    const std::uint64_t values = eight_bytes(block + first) ^ in_each_byte('0');
    const std::uint64_t above_nine =
        (((values & in_each_byte(0x7F)) + in_each_byte(0x76)) | values) & in_each_byte(0x80);
    mask |= (above_nine * 0x0002040810204081U >> 56) << first;
  }
  return mask;
}

/// The value of one to four digits.
std::uint32_t short_number(const char* digits, unsigned length) {
  std::uint32_t value = 0;
  std::memcpy(&value, digits, sizeof value);
  value = (value << (32 - 8 * length)) & 0x0F0F0F0FU;
  value = (value * 10 + (value >> 8)) & 0x00FF00FFU;
  return (value * (100 << 16 | 1)) >> 16;
}

/// Reads "12,0,7," for as long as it is that plain, and at most 64 characters; false if that is
/// none. Finding all the commas first leaves no branch that depends on a number's length.
bool read_plain_run(const char*& at, std::uint32_t*& out) {
  unsigned start = 0;
  for (std::uint64_t ends = non_digits(at); ends != 0; ends &= ends - 1) {
    const auto end = static_cast<unsigned>(std::countr_zero(ends));
    if (end - start - 1 >= 4 || at[end] != ',') break;
    *out++ = short_number(at + start, end - start);
    start = end + 1;
  }
  at += start;
  return start != 0;
}

class CsvRows {
 public:
  CsvRows(Node data, std::size_t columns, std::size_t count)
      : data_(data),
        at_(data.text().data()),
        end_(at_ + data.text().size()),
        columns_(columns),
        count_(count) {}

  std::span<std::uint32_t> operator()() {
    if (given_ == 0) {
      gids_.resize(std::min(columns_, data_.text().size()) + most_in_run);
    } else {
      std::copy_n(&gids_[columns_], held_ -= columns_, gids_.begin());
    }
    fill();
    if (held_ < columns_) refuse_length(data_, text::counted(given_ + held_, "tile"), count_);
    given_ += columns_;
    if (given_ == count_ && (held_ > columns_ || skip_blanks())) {
      refuse_length(data_, "more tiles", count_);
    }
    return {gids_.data(), columns_};
  }

 private:
  static constexpr std::size_t most_in_run = 32;

  void fill() {
    std::uint32_t* out = gids_.data() + held_;
    while (static_cast<std::size_t>(out - gids_.data()) < columns_) {
      if (end_ - at_ >= 64 + 4 && read_plain_run(at_, out)) continue;
      if (!skip_blanks()) break;
      *out++ = read_number();
    }
    held_ = static_cast<std::size_t>(out - gids_.data());
  }

  /// Whether anything is left.
  bool skip_blanks() {
    while (at_ != end_ && (*at_ == '\n' || *at_ == ' ' || *at_ == '\r' || *at_ == '\t')) ++at_;
    return at_ != end_;
  }

  std::uint32_t read_number() {
    std::uint32_t gid = 0;
    const auto [stop, error] = std::from_chars(at_, end_, gid);
    if (error != std::errc{}) {
      const std::string_view rest(at_, end_);
      data_.fail_at(
          data_.text().size() - rest.size(),
          text::excerpt(rest.substr(0, rest.find_first_of(",\r\n"))) + " is not a tile's number",
          save_again);
    }
    at_ = stop;
    if (skip_blanks() && *at_ == ',') ++at_;
    return gid;
  }

  Node data_;
  const char* at_;
  const char* end_;
  std::size_t columns_;
  std::size_t count_;
  std::size_t given_ = 0;
  /// A row, and what the last run read beyond it.
  Words gids_;
  std::size_t held_ = 0;
};

constexpr std::uint32_t not_base64 = 1U << 31;

/// For each of the four characters of a group, its bits among the group's three bytes.
constexpr auto base64_bits = [] {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<std::array<std::uint32_t, 256>, 4> table{};
  for (unsigned position = 0; position < 4; ++position) {
    table[position].fill(not_base64);
    for (std::uint32_t value = 0; value < 64; ++value) {
      const std::uint32_t bits = value << (18 - 6 * position);
      table[position][static_cast<unsigned char>(digits[value])] =
          bits >> 16 | (bits & 0xFF00U) | (bits & 0xFFU) << 16;
    }
  }
  return table;
}();

/// Bytes, kept in words because most often they are the tiles themselves.
struct Bytes {
  Words words;
  std::size_t size = 0;
};

Bytes read_base64(Node data) {
  const std::string_view all = data.text();
  const std::string_view digits = all.substr(0, all.find_last_not_of("= \t\r\n") + 1);
  const auto bits_at = [&](std::size_t at, unsigned position) {
    return base64_bits[position][static_cast<unsigned char>(digits[at])];
  };
  Words words;
  text::resize_for_filling(words, digits.size() * 3 / 16 + 2);
  auto* const out = reinterpret_cast<unsigned char*>(words.data());
  std::size_t size = 0;
  for (std::size_t at = 0; at < digits.size();) {
    std::uint32_t group = not_base64;
    if (at + 4 <= digits.size()) {
      group = bits_at(at, 0) | bits_at(at + 1, 1) | bits_at(at + 2, 2) | bits_at(at + 3, 3);
    }
    unsigned taken = 4;
    if (group < not_base64) {
      at += 4;
    } else {
      for (group = taken = 0; taken < 4 && at < digits.size(); ++at) {
        if (blanks.find(digits[at]) != blanks.npos) continue;
        group |= bits_at(at, taken++);
        if (group < not_base64) continue;
        data.fail_at(at, "the Base64 is broken by " + text::excerpt(digits.substr(at, 1)),
                     save_again);
      }
      if (taken == 1) data.fail_at(at - 1, "the Base64 is cut short", save_again);
    }
    std::memcpy(out + size, &group, sizeof group);
    size += taken * 3 / 4;
  }
  return {std::move(words), size};
}

enum class Unpacked : std::uint8_t { whole, too_long, broken };

/// zlib and gzip.
Unpacked inflate_into(const Bytes& packed, Bytes& out) {
  z_stream stream{};
  constexpr int either_header = MAX_WBITS + 32;
  if (inflateInit2(&stream, either_header) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<const Bytef*>(packed.words.data());
  stream.avail_in = static_cast<uInt>(packed.size);
  stream.next_out = reinterpret_cast<Bytef*>(out.words.data());
  stream.avail_out = static_cast<uInt>(4 * out.words.size());
  const int result = inflate(&stream, Z_FINISH);
  out.size = stream.total_out;
  inflateEnd(&stream);
  if (result == Z_STREAM_END) return Unpacked::whole;
  return stream.avail_out == 0 ? Unpacked::too_long : Unpacked::broken;
}

Unpacked unzstd_into(const Bytes& packed, Bytes& out) {
  out.size =
      ZSTD_decompress(out.words.data(), 4 * out.words.size(), packed.words.data(), packed.size);
  if (!ZSTD_isError(out.size)) return Unpacked::whole;
  return ZSTD_getErrorCode(out.size) == ZSTD_error_dstSize_tooSmall ? Unpacked::too_long
                                                                    : Unpacked::broken;
}

/// Never makes much more than is due, however much the data would unpack to.
Bytes decompress(const Bytes& packed, Node data, Node compression, std::size_t count) {
  const std::string_view method = compression.text();
  if (method != "zlib" && method != "gzip" && method != "zstd") {
    compression.fail("the compression " + text::excerpt(method) + " is not one of Tiled's",
                     "save the map with zlib, gzip, Zstandard or none");
  }
  Bytes out;
  text::resize_for_filling(out.words, count + 1);
  const Unpacked result = method == "zstd" ? unzstd_into(packed, out) : inflate_into(packed, out);
  if (result == Unpacked::too_long) refuse_length(data, "more tiles once decompressed", count);
  if (result == Unpacked::broken) {
    data.fail(text::format("the tile data is not whole {} data", method), save_again);
  }
  return out;
}

Words read_binary(Node data, Node compression, std::size_t count) {
  Bytes bytes = read_base64(data);
  if (!compression.text().empty()) bytes = decompress(bytes, data, compression, count);
  if (bytes.size % 4 != 0) refuse_length(data, text::counted(bytes.size, "byte"), count);
  bytes.words.resize(bytes.size / 4);
  return std::move(bytes.words);
}

}  // namespace

NextRow read_tile_data(Node data, const Format& format, const Box& box) {
  const auto columns = static_cast<std::size_t>(box.columns());
  const auto count = static_cast<std::size_t>(box.area());
  const Node encoding = format.encoding;
  Words gids;
  if (data.is_array() || encoding.text().empty()) {
    gids = data.take_cells();
  } else if (encoding.text() == "csv") {
    return CsvRows(data, columns, count);
  } else if (encoding.text() == "base64") {
    gids = read_binary(data, format.compression, count);
  } else {
    encoding.fail("the encoding " + text::excerpt(encoding.text()) + " is not one of Tiled's",
                  "save the map with CSV or Base64");
  }
  if (gids.size() != count) refuse_length(data, text::counted(gids.size(), "tile"), count);
  return rows_of(std::move(gids), columns);
}

}  // namespace fewest::editors
