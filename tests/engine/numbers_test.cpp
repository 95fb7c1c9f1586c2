#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string>

#include "fewest/big_count.hpp"
#include "fewest/ranks.hpp"

namespace fewest::test {
namespace {

TEST(BigCount, PrintsAndCarriesAtTheEdgesOfItsDigits) {
  EXPECT_EQ(BigCount().to_string(), "0");
  const BigCount nines = 999'999'999'999'999'999;
  EXPECT_EQ((nines + 1).to_string(), "1" + std::string(18, '0'));
  const BigCount more_nines = nines * (nines + 2);
  EXPECT_EQ(more_nines.to_string(), std::string(36, '9'));
  EXPECT_EQ((1 + more_nines).to_string(), "1" + std::string(36, '0'));
  EXPECT_TRUE((more_nines * 0).is_zero());
  EXPECT_EQ(BigCount(UINT64_MAX).to_uint64(), UINT64_MAX);
  EXPECT_FALSE((BigCount(UINT64_MAX) + 1).to_uint64());
}

TEST(BigCount, KnowsFiftyFactorial) {
  BigCount product = 1;
  for (std::uint64_t factor = 2; factor <= 50; ++factor) product *= factor;
  EXPECT_EQ(product.to_string(),
            "30414093201713378043612608166064768844377641568960512000000000000");
}

TEST(BigCount, KeepsTheLawsOfArithmeticEvenWithItselfAsAnOperand) {
  std::mt19937_64 random(1);
  const auto draw = [&] {
    BigCount number = random();
    for (auto words = random() % 5; words > 0; --words) number = number * random() + random();
    return number;
  };
  for (int round = 0; round < 500; ++round) {
    const BigCount one = draw();
    const BigCount other = draw();
    BigCount square = one + other;
    square *= square;
    BigCount middle = one * other;
    middle += middle;
    ASSERT_EQ(square.to_string(), (one * one + middle + other * other).to_string());
  }
}

TEST(MixedRadix, CountsThroughItsDigitsWithTheLastFastest) {
  constexpr MixedRadix radix(3, 1, 4);
  static_assert(radix.count() == 12 && radix.rank({2, 0, 3}) == 11);
  for (int rank = 0; rank < 12; ++rank) {
    const std::array digits{rank / 4, 0, rank % 4};
    EXPECT_EQ(radix.rank(digits), static_cast<std::uint64_t>(rank));
    EXPECT_EQ(radix.unrank<int>(rank), digits);
  }
}

TEST(MixedRadix, RefusesMoreRanksThanSixtyFourBitsHold) {
  constexpr std::uint64_t word = std::uint64_t{1} << 32;
  EXPECT_EQ(MixedRadix(word + 1, word - 1).count(), UINT64_MAX);
  EXPECT_THROW(MixedRadix(word, word), std::overflow_error);
}

template <std::size_t N, std::size_t K>
void expect_dictionary_order() {
  std::array<std::uint8_t, N> items;
  std::iota(items.begin(), items.end(), 0);
  std::uint64_t rank = 0;
  do {
    ASSERT_EQ((Permutations<N, K>::rank(items)), rank);
    const auto back = Permutations<N, K>::unrank(rank++);
    ASSERT_TRUE(std::equal(back.begin(), back.end(), items.begin()));
    std::reverse(items.begin() + K, items.end());
  } while (std::next_permutation(items.begin(), items.end()));
  EXPECT_EQ(rank, (Permutations<N, K>::count()));
}

TEST(Permutations, AreRankedInDictionaryOrder) {
  expect_dictionary_order<1, 1>();
  expect_dictionary_order<7, 7>();
  expect_dictionary_order<16, 3>();
  expect_dictionary_order<17, 3>();
  expect_dictionary_order<64, 2>();
}

template <std::size_t N>
void expect_round_trips() {
  std::mt19937_64 random(N);
  std::array<std::uint8_t, N> items;
  std::iota(items.rbegin(), items.rend(), 0);
  EXPECT_EQ(Permutations<N>::rank(items), Permutations<N>::count() - 1);
  for (int round = 0; round < 1000; ++round) {
    std::shuffle(items.begin(), items.end(), random);
    ASSERT_EQ(Permutations<N>::unrank(Permutations<N>::rank(items)), items);
  }
}

TEST(Permutations, OfUpToTwentyItemsAreUnranked) {
  expect_round_trips<16>();
  expect_round_trips<20>();
}

}  // namespace
}  // namespace fewest::test
