/* Takes as many lines as it can, each by the fastest loop that suits it. */

#pragma once
#include "plain.h"

#if defined(__x86_64__) && defined(__GNUC__) /* GCC or Clang */
#include "aligned.h"
#define HAS_AVX2 (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
#else
#define read_spaced_line(...) false
#define take_aligned_lines(...) 0
#define HAS_AVX2 0
#define WINDOW 0
#endif

enum { BATCH = 8192 }; /* cards a call */

/* Takes cards and blank lines from *at onward. Returns how many match counts it wrote. */
static inline size_t take_lines(
    const byte **at, const byte *end, Bookmark *mark, bool vector, byte *counts)
{
    const byte *p = *at, *next;
    size_t cards = 0, next_try = 0;
    CardLine line;
    vector = vector && HAS_AVX2;
    while (p < end && cards < BATCH) {
        const byte *numbers = read_label(p, end, &line);
        bool read = (vector && numbers > *at && read_spaced_line(numbers, end, &line))
                 || read_plain_line(numbers, end, &line);
        if (read && take_line(p, end, &line, mark)) {
            counts[cards++] = (byte)line.matches;
            size_t more = 0;
            if (vector && cards >= next_try && line.next - *at >= WINDOW + 8) {
                more = take_aligned_lines(p, end, &line, mark, counts + cards, BATCH - cards);
                if (!more) next_try = cards + 32; /* a failed try costs time too */
            }
            cards += more;
            p += (1 + more) * (line.next - p);
        } else if ((next = skip_line_end(skip_blanks(p, end), end)) && next - p < LONGEST_LINE) {
            mark->line++;
            p = next;
        } else {
            break;
        }
    }
    *at = p;
    return cards;
}
