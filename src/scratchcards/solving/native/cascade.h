/* rules.Cascade and rules.points, for as long as the totals fit 64 bits. */

enum { RING = 64 }; /* further than the wins of a plain line reach */

/* While all stays below this, no single step can wrap around. */
#define SAFE_BOUND (1ull << 62)

typedef struct {
    uint64_t points, copies;
    uint64_t incoming;
    uint64_t leaving[RING]; /* by the card's index in `counts`, round the ring */
} Totals;

/* False if the totals have outgrown 64 bits, and mean nothing. */
static bool play(Totals *totals, const byte *counts, size_t cards, bool with_copies)
{
    uint64_t points = 0, copies = 0, incoming = totals->incoming, bits = incoming;
    for (size_t i = 0; i < cards; i++) {
        bits |= points += (1ull << counts[i] % RING) >> 1;
        if (!with_copies) continue;
        uint64_t pile = 1 + incoming;
        bits |= copies += pile;
        totals->leaving[(i + counts[i]) % RING] += pile;
        incoming += pile - totals->leaving[i % RING];
        totals->leaving[i % RING] = 0;
    }
    totals->points = points;
    totals->copies = copies;
    totals->incoming = incoming;
    return bits < SAFE_BOUND;
}
