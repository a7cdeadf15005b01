/* A card's sides as vectors (AVX2), and a way to get them from a line of any spacing.

   A number below 100 becomes one byte: its two digits as nibbles, plus 1, since 0 ends a string
   for the processor's string instructions. */

#pragma once
#include <immintrin.h>

#include "plain.h"

#define VECTOR __attribute__((target("avx2,bmi2,popcnt")))

enum { WINNING_LANES = 16, HELD_LANES = 32 };

VECTOR static inline __m256i load(const byte *p) { return _mm256_loadu_si256((const void *)p); }
VECTOR static inline __m128i load_half(const byte *p) { return _mm_loadu_si128((const void *)p); }

/* Not zero if two lanes are equal. Any two are 1 to 8 lanes apart, counting round the end, so it
   compares with those eight rotations, two at a time. */
VECTOR static inline __m256i twins(__m128i numbers)
{
    __m256i both = _mm256_set_m128i(numbers, numbers);
    __m256i turned = _mm256_set_m128i(_mm_alignr_epi8(numbers, numbers, 4), numbers);
    return _mm256_cmpeq_epi8(both, _mm256_alignr_epi8(turned, turned, 1))
         | _mm256_cmpeq_epi8(both, _mm256_alignr_epi8(turned, turned, 2))
         | _mm256_cmpeq_epi8(both, _mm256_alignr_epi8(turned, turned, 3))
         | _mm256_cmpeq_epi8(both, _mm256_alignr_epi8(turned, turned, 4));
}

/* A bit for each of `numbers` that is in `set`. */
VECTOR static inline unsigned among(__m128i numbers, __m128i set)
{
    return (unsigned)_mm_cvtsi128_si32(_mm_cmpistrm(set, numbers, _SIDD_CMP_EQUAL_ANY));
}

/* The number of matches; -1 if `faults` is not 0, or a winning number or a match is there twice.
   The spare lanes of `winning` must differ from each other and from all in `held`. */
VECTOR static inline int count_matches(__m128i winning, __m256i held, __m256i faults)
{
    faults |= twins(winning);
    __m128i low = _mm256_castsi256_si128(held), high = _mm256_extracti128_si256(held, 1);
    int matches = __builtin_popcount(among(low, winning) | among(high, winning) << 16);
    int matched = __builtin_popcount(among(winning, low) | among(winning, high));
    return _mm256_testz_si256(faults, faults) && matches == matched ? matches : -1;
}

VECTOR static inline unsigned bits_of(__m256i mask) { return (unsigned)_mm256_movemask_epi8(mask); }

VECTOR static inline __m256i digits_at(const byte *p)
{
    return _mm256_cmpgt_epi8(load(p), _mm256_set1_epi8('0' - 1))
         & _mm256_cmpgt_epi8(_mm256_set1_epi8('9' + 1), load(p));
}

/* Like read_side, for spaces and numbers below 100. Looks at the byte before p. */
VECTOR static inline const byte *pack_side(const byte *p, const byte *end, byte *packed, int *count)
{
    for (*count = 0; *count <= HELD_LANES && end - p > 32; p += 32) {
        __m256i before = digits_at(p - 1), here = digits_at(p), after = digits_at(p + 1);
        unsigned others = ~bits_of(here | _mm256_cmpeq_epi8(load(p), _mm256_set1_epi8(' ')));
        unsigned inside = (others & -others) - 1;
        if (bits_of(before & here & after) & inside) return NULL;

        /* Each byte becomes the number that would end there, and the real ends are kept. */
        __m256i nibble = _mm256_set1_epi8(0x0F), tens = load(p - 1) & nibble & before;
        __m256i numbers = _mm256_slli_epi16(tens, 4) | (load(p) & nibble);
        numbers = _mm256_add_epi8(numbers, _mm256_set1_epi8(1));
        unsigned ends = bits_of(here & ~after) & inside;
        for (int word = 0; word < 4; word++, ends >>= 8) {
            uint64_t kept = _pext_u64(numbers[word], _pdep_u64(ends, 0x0101010101010101) * 0xFF);
            memcpy(packed + *count, &kept, sizeof kept);
            *count += __builtin_popcount(ends & 0xFF);
        }
        if (others) return p + __builtin_ctz(others);
    }
    return NULL;
}

/* Like read_plain_line, but the byte before p must be readable. */
VECTOR static inline bool read_spaced_line(const byte *p, const byte *end, CardLine *line)
{
    byte winning[2 * HELD_LANES] = {0}, held[2 * HELD_LANES] = {0}; /* with room to spill */
    line->bar = pack_side(p, end, winning, &line->winning);
    if (!line->bar || *line->bar != '|' || line->winning > WINNING_LANES) return false;
    line->last = pack_side(line->bar + 1, end, held, &line->held);
    if (!line->last || line->held > HELD_LANES) return false;

    __m128i spares = _mm_set_epi64x(0xAFAEADACABAAA9A8, 0xA7A6A5A4A3A2A1A0);
    spares &= _mm_cmpeq_epi8(load_half(winning), _mm_setzero_si128());
    line->matches = count_matches(load_half(winning) | spares, load(held), (__m256i){0});
    return line->matches >= 0;
}
