/* Both totals of up to 8,192 cards, from their match counts. The points always fit 64 bits.
   Each function returns false if the copies do not, and then its totals mean nothing. */

#pragma once
#include "plain.h"

enum { RING = 64 };             /* places; further than the wins of a plain line reach */
#define SAFE_BOUND (1ull << 62) /* while all stays below this, no single step can wrap around */

typedef struct {
    unsigned long long points, copies;
} Totals;

/* The next cards of a stream, as in solving/cascade.py. `leaving` is indexed by place % RING. */
static inline bool play(Totals *totals, const byte *counts, size_t cards, size_t place,
                        uint64_t *leaving)
{
    uint64_t points = 0, copies = 0, incoming = 0, bits = 0;
    for (int i = 0; i < RING; i++) bits |= leaving[i] | (incoming += leaving[i]);
    for (size_t i = 0; i < cards; i++) {
        uint64_t pile = 1 + incoming;
        points += (1ull << counts[i] % RING) >> 1;
        bits |= copies += pile;
        leaving[(++place + counts[i]) % RING] += pile;
        incoming += pile - leaving[place % RING];
        leaving[place % RING] = 0;
    }
    *totals = (Totals){points, copies};
    return bits < SAFE_BOUND;
}

/* A whole deck, twice as fast by going backwards; also false if a win reaches past the end.
   from[i] counts all cards that stem from the originals at place i or later. The original at i
   brings itself and what one of each of the next m brings: 1 + from[i + 1] - from[i + 1 + m]. */
static inline bool play_whole(Totals *totals, const byte *counts, size_t cards)
{
    uint64_t from[RING], points = 0, copies = from[cards % RING] = 0, bits = 0;
    for (size_t i = cards; i--;) {
        if (i + counts[i] >= cards) return false;
        points += (1ull << counts[i]) >> 1;
        bits |= from[i % RING] = copies += 1 + copies - from[(i + 1 + counts[i]) % RING];
    }
    *totals = (Totals){points, copies};
    return bits < SAFE_BOUND;
}
