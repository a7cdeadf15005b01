/* The portable loop: one plain line at a time, with any spacing.

   A plain line is `[letters and blanks] [id] : numbers | numbers`, each of at most 3 digits.
   A line is taken only if the general reader would read it without a word. */

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef unsigned char byte;

enum {
    MOST_NUMBERS = 48,   /* on a side, so that count_matches has a bit for each */
    LONGEST_LINE = 1024, /* far below the general reader's limit */
    NUMBER_BOUND = 1000,
    NO_ID = -1,
    UNEVEN = -1,
    ANY_SHAPE = -1,
};

/* Where the general reader stands; see Reader.bookmark. */
typedef struct {
    long long line, card_line, id, length, earlier_length;
    int winning, held;
    int ignore_ids, needs_ids;
} Bookmark;

/* A card that was taken. Positions are offsets into its line. */
typedef struct {
    int matches;
    int id_end; /* 0 without an id */
    int winning_end, held_end;
    int size; /* with the line end */
} Line;

static inline bool is_digit(byte c) { return (unsigned)(c - '0') < 10; }
static inline bool is_letter(byte c) { return (unsigned)((c | 0x20) - 'a') < 26; }
static inline bool is_blank(byte c) { return c == ' ' || c == '\t'; }

static inline const byte *skip_blanks(const byte *p, const byte *end)
{
    while (p < end && is_blank(*p)) p++;
    return p;
}

/* Past the line end at p, or NULL if there is none. The last line may lack one. */
static inline const byte *skip_line_end(const byte *p, const byte *end)
{
    if (p == end) return p;
    if (*p == '\r') return p + 1 < end && p[1] == '\n' ? p + 2 : p + 1;
    return *p == '\n' ? p + 1 : NULL;
}

/* Past the label and its colon, or `start` if there is no plain label. */
static inline const byte *read_label(const byte *start, const byte *end, long long *id, Line *line)
{
    const byte *p = start;
    while (p < end && (is_letter(*p) || is_blank(*p))) p++;
    const byte *digits = p;
    long long value = 0;
    while (p < end && is_digit(*p) && p - digits < 15) value = value * 10 + (*p++ - '0');
    const byte *colon = skip_blanks(p, end);
    if (colon == end || *colon != ':') return start;
    if (p > digits) {
        *id = value;
        line->id_end = (int)(p - start);
    }
    return colon + 1;
}

typedef struct {
    unsigned numbers[MOST_NUMBERS + 1];
    int count;
    const byte *end; /* of the last number */
} Side;

/* Eight bytes as a word, the first lowest. Compilers make this a single load. */
static inline uint64_t word_at(const byte *p)
{
    uint32_t low = p[0] | p[1] << 8 | p[2] << 16 | (uint32_t)p[3] << 24;
    uint32_t high = p[4] | p[5] << 8 | p[6] << 16 | (uint32_t)p[7] << 24;
    return (uint64_t)high << 32 | low;
}

/* Rewrites " 7" or "7" at byte `at` as "07", and takes an added byte off *size. Which number
   needs it is a matter of chance, so there is no branch for the processor to guess wrong. */
static inline uint64_t pad(uint64_t word, int at, size_t *size)
{
    uint64_t rest = word >> 8 * at;
    uint64_t spaced = (byte)rest == ' ', single = !spaced & ((byte)(rest >> 8) == ' ');
    *size -= single;
    uint64_t change = (-spaced & ('0' - ' ')) | (-single & ((rest << 8 | '0') - rest));
    return word + (change << 8 * at);
}

/* Whether the word starts like " 12 34 ". Adding 6 to a byte above 9 reaches its upper half. */
static inline bool is_pair(uint64_t word)
{
    word ^= word_at((const byte *)" 00 00 ");
    return !((word | (word + 0x060600060600)) & 0xFFF0F0FFF0F0FF);
}

/* Reads two small numbers in one step, as most of any deck allows. Returns their size, or 0. */
static inline size_t read_pair(const byte *p, unsigned *numbers)
{
    uint64_t word = word_at(p);
    size_t size = 6;
    if (!is_pair(word) && !is_pair(word = pad(pad(word, 1, &size), 4, &size))) return 0;
    word = (word & 0x0F0F000F0F00) * (10 << 8 | 1); /* adds ten times each digit to the next */
    numbers[0] = (byte)(word >> 16);
    numbers[1] = (byte)(word >> 40);
    return size;
}

/* Reads numbers, and returns the first byte that is no part of them; NULL past a limit. */
static inline const byte *read_side(const byte *p, const byte *end, Side *side)
{
    int count = 0;
    for (;;) {
        while (end - p >= 8 && count < MOST_NUMBERS) {
            size_t size = read_pair(p, side->numbers + count);
            if (!size) break;
            p += size;
            count += 2;
        }
        side->end = p;
        while (p < end && (is_blank(*p) || *p == ',')) p++;
        if (p == end || !is_digit(*p)) break;
        const byte *first = p;
        unsigned number = 0;
        for (; p < end && is_digit(*p); p++) number = number * 10 + (*p - '0');
        if (p - first > 3 || count >= MOST_NUMBERS) return NULL;
        side->numbers[count++] = number;
    }
    side->count = count;
    return p;
}

/* The number of matches, or -1 if one is held twice. `wins` is all zero before and after. */
static inline int count_matches(const Side *winning, const Side *held, uint64_t *wins)
{
    /* Each winning number gets a 1 to count with, and above the lowest byte a bit of its own.
       The sum of such bits equals their union unless one comes twice. */
    uint64_t sum = 0, all = 0;
    for (int i = 0; i < winning->count; i++) wins[winning->numbers[i]] = 0x100ull << i | 1;
    for (int i = 0; i < held->count; i++) {
        sum += wins[held->numbers[i]];
        all |= wins[held->numbers[i]];
    }
    for (int i = 0; i < winning->count; i++) wins[winning->numbers[i]] = 0;
    return sum >> 8 == all >> 8 ? (byte)sum : -1;
}

/* Moves the bookmark past `cards` cards of one length, on consecutive lines. */
static inline void pass_cards(Bookmark *mark, long long cards, long long length)
{
    for (int i = 0; i < cards && i < 2; i++) { /* a third would change nothing */
        bool even = mark->earlier_length == 0 || mark->earlier_length == mark->length;
        mark->earlier_length = even ? mark->length : UNEVEN;
        mark->length = length;
    }
    mark->card_line = mark->line += cards;
}

/* Takes the card at `start` if it is plain, and otherwise leaves the bookmark as it was. */
static bool take_plain_line(
    const byte *start, const byte *end, Bookmark *mark, Line *line, uint64_t wins[NUMBER_BOUND])
{
    const byte *limit = end - start > LONGEST_LINE ? start + LONGEST_LINE : end;
    long long id = NO_ID;
    Side winning, held;

    line->id_end = 0;
    const byte *bar = read_side(read_label(start, limit, &id, line), limit, &winning);
    if (!bar || bar == limit || *bar != '|') return false;
    const byte *last = read_side(bar + 1, limit, &held);
    const byte *next = last ? skip_line_end(last, end) : NULL;
    if (!next) return false;

    long long expected = mark->id == NO_ID ? 1 : mark->id + 1;
    if (id == NO_ID ? mark->needs_ids : id != expected && !mark->ignore_ids) return false;
    if (mark->winning != ANY_SHAPE && (winning.count != mark->winning || held.count != mark->held))
        return false;
    if ((line->matches = count_matches(&winning, &held, wins)) < 0) return false;

    line->winning_end = (int)(winning.end - start);
    line->held_end = (int)(held.end - start);
    line->size = (int)(next - start);
    while (is_blank(last[-1])) last--;
    pass_cards(mark, 1, last - start);
    if (id != NO_ID) mark->id = id;
    mark->winning = winning.count;
    mark->held = held.count;
    return true;
}
