/* The portable loop: one plain line at a time, with any spacing.

   A plain line is `[letters and blanks] [id] : numbers | numbers`, each of at most 3 digits.
   A line is taken only if the general reader would read it without a warning. */

#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef unsigned char byte;

enum {
    MOST_NUMBERS = 48,   /* on a side, so that a word has a bit for each */
    LONGEST_LINE = 1024, /* far below the general reader's limit */
    NUMBER_BOUND = 1000,
    NO_ID = -1,
    ANY_SHAPE = -1,
};

/* The first six fields are those of Bookmark in reading/reader.py, which explains them. */
typedef struct {
    long long line, card_line, id, length, shortest, longest;
    int winning, held;         /* how many numbers each side must have, or ANY_SHAPE */
    int ignore_ids, needs_ids; /* whether any id will do, and whether a card must have one */
} Bookmark;

/* A card's line that has been read. */
typedef struct {
    long long id;
    int winning, held, matches; /* how many of each */
    const byte *id_end;         /* NULL without an id */
    const byte *bar;
    const byte *last; /* where the held side stops */
    const byte *next; /* the following line */
} CardLine;

static inline bool is_digit(byte c) { return (unsigned)(c - '0') < 10; }
static inline bool is_letter(byte c) { return (unsigned)((c | 0x20) - 'a') < 26; }
static inline bool is_blank(byte c) { return c == ' ' || c == '\t'; }

static inline const byte *skip_blanks(const byte *p, const byte *end)
{
    while (p < end && is_blank(*p)) p++;
    return p;
}

static inline const byte *trim(const byte *start, const byte *end)
{
    while (end > start && is_blank(end[-1])) end--;
    return end;
}

/* Past the line end at p, or NULL if there is none. The last line may lack one. */
static inline const byte *skip_line_end(const byte *p, const byte *end)
{
    if (p == end) return p;
    if (*p == '\r') return p + 1 < end && p[1] == '\n' ? p + 2 : p + 1;
    return *p == '\n' ? p + 1 : NULL;
}

/* Past the label and its colon, or `start` if there is no plain label. */
static inline const byte *read_label(const byte *start, const byte *end, CardLine *line)
{
    const byte *p = start;
    while (p < end && (is_letter(*p) || is_blank(*p))) p++;
    const byte *digits = p;
    long long value = 0;
    while (p < end && is_digit(*p) && p - digits < 15) value = value * 10 + (*p++ - '0');
    const byte *colon = skip_blanks(p, end);
    bool labelled = colon < end && *colon == ':';
    line->id = value;
    line->id_end = labelled && p > digits ? p : NULL;
    return labelled ? colon + 1 : start;
}

/* Eight bytes as a word, the first lowest. Compilers make this a single load. */
static inline uint64_t word_at(const byte *p)
{
    uint32_t low = p[0] | p[1] << 8 | p[2] << 16 | (uint32_t)p[3] << 24;
    uint32_t high = p[4] | p[5] << 8 | p[6] << 16 | (uint32_t)p[7] << 24;
    return (uint64_t)high << 32 | low;
}

/* Reads the like of " 12 34" in one step, if a space follows: most of any deck is so. */
static inline bool read_pair(const byte *p, unsigned *numbers)
{
    uint64_t digits = word_at(p) ^ word_at((const byte *)" 00 00 ");
    /* Adding 6 to a byte above 9 reaches its upper half. */
    if ((digits | (digits + 0x060600060600)) & 0xFFF0F0FFF0F0FF) return false;
    digits *= 10 << 8 | 1; /* adds ten times each digit to the next */
    numbers[0] = (byte)(digits >> 16);
    numbers[1] = (byte)(digits >> 40);
    return true;
}

/* Reads numbers, and returns the first byte that is no part of them; NULL past a limit. */
static inline const byte *read_side(const byte *p, const byte *end, unsigned *numbers, int *count)
{
    for (int n = 0;;) {
        for (; end - p >= 8 && n < MOST_NUMBERS && read_pair(p, numbers + n); p += 6) n += 2;
        while (p < end && (is_blank(*p) || *p == ',')) p++;
        const byte *first = p;
        unsigned number = 0;
        for (; p < end && is_digit(*p); p++) number = number * 10 + (*p - '0');
        *count = n;
        if (p == first) return p;
        if (p - first > 3 || n >= MOST_NUMBERS) return NULL;
        numbers[n++] = number;
    }
}

/* Reads what follows the label, if it is plain and no match is held twice. */
static inline bool read_plain_line(const byte *p, const byte *end, CardLine *line)
{
    unsigned winning[MOST_NUMBERS + 1], held[MOST_NUMBERS + 1];
    line->bar = read_side(p, end, winning, &line->winning);
    if (!line->bar || line->bar == end || *line->bar != '|') return false;
    line->last = read_side(line->bar + 1, end, held, &line->held);
    if (!line->last) return false;

    /* Each winning number gets a 1 to count with, and above the lowest byte a bit of its own.
       The sum of such bits equals their union unless a match is held twice. */
    uint64_t wins[NUMBER_BOUND], sum = 0, all = 0;
    for (int i = 0; i < line->held; i++) wins[held[i]] = 0; /* no other entry is read */
    for (int i = 0; i < line->winning; i++) wins[winning[i]] = 0x100ull << i | 1;
    for (int i = 0; i < line->held; i++) {
        sum += wins[held[i]];
        all |= wins[held[i]];
    }
    line->matches = (byte)sum;
    return sum >> 8 == all >> 8;
}

/* Moves the bookmark past `cards` cards of one length, on consecutive lines. */
static inline void pass_cards(Bookmark *mark, long long cards, long long length)
{
    for (int i = 0; i < cards && i < 2; i++) { /* a third would change nothing */
        if (!mark->shortest || mark->length < mark->shortest) mark->shortest = mark->length;
        if (mark->length > mark->longest) mark->longest = mark->length;
        mark->length = length;
    }
    mark->card_line = mark->line += cards;
}

/* Moves the bookmark past a line that was read, if the general reader would not remark on it. */
static inline bool take_line(const byte *start, const byte *end, CardLine *line, Bookmark *mark)
{
    line->next = skip_line_end(line->last, end);
    if (!line->next || line->next - start > LONGEST_LINE) return false;
    long long expected = mark->id == NO_ID ? 1 : mark->id + 1;
    if (line->id_end ? line->id != expected && !mark->ignore_ids : mark->needs_ids) return false;
    if (mark->winning != ANY_SHAPE && (line->winning != mark->winning || line->held != mark->held))
        return false;

    pass_cards(mark, 1, trim(start, line->last) - start);
    if (line->id_end) mark->id = line->id;
    mark->winning = line->winning;
    mark->held = line->held;
    return true;
}
