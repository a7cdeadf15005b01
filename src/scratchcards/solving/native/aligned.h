/* The fastest loop (AVX2): a run of lines that are laid out just like one that was taken.

   That line, the model, becomes a template in which only the id and the digits may change. Its
   numbers must stand in slots of two columns, one byte apart, as in a real deck. Every load ends
   inside its line and reaches back from there, so the deck's last line needs no special care. */

#pragma once
#include "vector.h"

enum { SLOT = 3, WINDOW = 128 }; /* a line is looked at in the WINDOW bytes that end with it */
enum { WINNING_SPAN = 32, HELD_SPAN = 96 }; /* bytes that a side may fill */

/* A byte fits if, xored with `text`, it is at most `most` or equals `blank`. So '0' and 9 let any
   digit through, and a `most` of 0xFF lets anything. */
typedef struct {
    byte text[WINDOW], most[WINDOW], blank[WINDOW];
} Template;

/* Turns a side into a byte for each number. The numbers stand at every third byte, so when the
   side is cut into vectors, each falls in a lane of its own: masking and merging them is enough.
   That shuffles the numbers, which does not matter to a set. */
typedef struct {
    byte tens[HELD_SPAN];    /* 0x0F at each slot's first column; it reads a space as 0 */
    byte offset[HELD_LANES]; /* 1 for a number; for a spare lane, a value like no other */
} Packer;

/* Lets any number into the `count` slots before `end`, and sets up their packer. False if the
   model's numbers do not stand in such slots. */
static inline bool open_slots(Template *template, Packer *packer, int end, int count, int span)
{
    const int lanes = span == HELD_SPAN ? HELD_LANES : WINNING_LANES;
    if (SLOT * count > span || end < SLOT * count) return false;
    memset(packer->tens, 0, sizeof packer->tens);
    for (int lane = 0; lane < lanes; lane++) packer->offset[lane] = (byte)(0x80 + 2 * lanes + lane);
    for (int at = end - 2, in = span - 1; count--; at -= SLOT, in -= SLOT) {
        byte *slot = template->text + at;
        if (is_digit(slot[-1]) || !(is_digit(*slot) || *slot == ' ') || !is_digit(slot[1]))
            return false;
        memset(slot, '0', 2);
        memset(template->most + at, 9, 2);
        template->blank[at] = ' ' ^ '0';
        packer->tens[in] = 0x0F;
        packer->offset[in & (lanes - 1)] = 1;
    }
    return true;
}

/* Not zero where the window does not fit. */
VECTOR static inline __m256i misfits(const Template *template, const byte *window)
{
    __m256i found = _mm256_setzero_si256();
    for (int i = 0; i < WINDOW; i += 32) {
        __m256i change = load(window + i) ^ load(template->text + i);
        __m256i blank = _mm256_cmpeq_epi8(change, load(template->blank + i));
        found |= _mm256_andnot_si256(blank, _mm256_subs_epu8(change, load(template->most + i)));
    }
    return found;
}

/* The numbers of a side that stops at `end`, without the packer's offset. */
VECTOR static inline __m256i pack(const Packer *packer, const byte *end, int span)
{
    __m256i tens = _mm256_setzero_si256(), ones = tens;
    for (int i = 0; i < span; i += 32) {
        tens |= load(end - span + i - 1) & load(packer->tens + i);
        ones |= load(end - span + i) & load(packer->tens + i);
    }
    return _mm256_slli_epi16(tens, 4) | ones;
}

/* The eight bytes before `end`, the last of them lowest. */
static inline uint64_t id_text(const byte *end) { return __builtin_bswap64(word_at(end - 8)); }

/* Turns an id's text into the next id's, as "  9" into " 10". False if that needs more room. */
static inline bool count_on(uint64_t *text)
{
    if (__builtin_expect((byte)*text != '9', true)) return ++*text;
    int shift = 0;
    for (; shift < 56 && (byte)(*text >> shift) == '9'; shift += 8) *text -= 9ull << shift;
    byte last = (byte)(*text >> shift);
    *text += (uint64_t)(last == ' ' ? '1' - ' ' : 1) << shift;
    return last == ' ' || (is_digit(last) && last != '9');
}

/* Takes up to `room` cards that follow `model` and are like it. Returns how many.
   The WINDOW + 8 bytes up to the model's end must be readable. */
VECTOR static inline size_t take_aligned_lines(const byte *model, const byte *end,
    const CardLine *line, Bookmark *mark, byte *counts, size_t room)
{
    const byte *p = line->next, *window = p - WINDOW;
    const ptrdiff_t size = p - model;
    if (end - p < size || size > WINDOW || p[size - 1] != p[-1]) return 0;
    const int winning_end = (int)(trim(model, line->bar) - window);
    const int held_end = (int)(trim(model, line->last) - window);
    const int id_end = (int)((line->id_end ? line->id_end : model) - window);
    const int id_width = id_end - (WINDOW - size) < 8 ? id_end - (int)(WINDOW - size) : 8;

    Template template = {{0}, {0}, {0}};
    Packer winning, held;
    memcpy(template.text + WINDOW - size, model, size);
    memset(template.most, 0xFF, WINDOW - size);
    memset(template.most + id_end - id_width, 0xFF, id_width);
    if (!open_slots(&template, &winning, winning_end, line->winning, WINNING_SPAN)) return 0;
    if (!open_slots(&template, &held, held_end, line->held, HELD_SPAN)) return 0;

    const uint64_t id_mask = _bzhi_u64(~0ull, 8 * id_width);
    uint64_t id = id_width ? id_text(window + id_end) & id_mask : 0;
    size_t taken = 0;
    if (room > (size_t)(end - p) / size) room = (size_t)(end - p) / size;
    for (; taken < room; p += size) {
        window = p + size - WINDOW;
        if (id_width && !(count_on(&id) && id == (id_text(window + id_end) & id_mask))) break;
        __m256i halves = pack(&winning, window + winning_end, WINNING_SPAN);
        __m128i left = _mm256_castsi256_si128(halves) | _mm256_extracti128_si256(halves, 1);
        __m256i right = pack(&held, window + held_end, HELD_SPAN);
        int matches = count_matches(_mm_add_epi8(left, load_half(winning.offset)),
                                    _mm256_add_epi8(right, load(held.offset)),
                                    misfits(&template, window));
        if (matches < 0) break;
        counts[taken++] = (byte)matches;
    }
    if (taken && p < end && p[-1] == '\r' && *p == '\n') taken--; /* a CRLF, but the model has CR */
    pass_cards(mark, (long long)taken, mark->length);
    if (id_width) mark->id += (long long)taken;
    return taken;
}
