#include "editors/tiled/csv_rows.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <string_view>

#include "editors/tiled/tile_count.hpp"
#include "text/unicode.hpp"

namespace fewest::editors {
namespace {

static_assert(std::endian::native == std::endian::little, "digits are read several at a time");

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
  std::vector<std::uint32_t> gids_;
  std::size_t held_ = 0;
};

}  // namespace

NextRow csv_rows(Node data, std::size_t columns, std::size_t count) {
  return CsvRows(data, columns, count);
}

}  // namespace fewest::editors
