/* The vector loop (AVX2): lines that are laid out just like one that was taken.

   That line becomes a template, in which only the id and the digits may change. Its numbers
   must stand in slots of two columns, one byte apart, as in a real deck. */

enum { SLOT = 3, TEMPLATE_SIZE = 192 };

/* A byte fits if, xored with `text`, it is at most `most` or equals `blank`. */
typedef struct {
    byte text[TEMPLATE_SIZE], most[TEMPLATE_SIZE], blank[TEMPLATE_SIZE];
} Template;

/* Opens the slots of a side to any number, unless the side is not aligned. */
static bool open_slots(Template *template, const byte *model, int first, int count)
{
    for (int tens = first; tens < first + SLOT * count; tens += SLOT) {
        if (!is_digit(model[tens]) && model[tens] != ' ') return false;
        if (!is_digit(model[tens + 1]) || (tens > 0 && is_digit(model[tens - 1]))) return false;
        template->text[tens] = template->text[tens + 1] = '0';
        template->most[tens] = template->most[tens + 1] = 9;
        template->blank[tens] = ' ' ^ '0';
    }
    return true;
}

/* Not zero where the line does not fit. */
VECTOR static inline __m256i misfits(const Template *template, const byte *p, int size)
{
    __m256i found = _mm256_setzero_si256();
    for (int i = 0; i < size; i += 32) {
        __m256i change = _mm256_xor_si256(load(p + i), load(template->text + i));
        __m256i blank = _mm256_cmpeq_epi8(change, load(template->blank + i));
        __m256i excess = _mm256_subs_epu8(change, load(template->most + i));
        found = _mm256_or_si256(found, _mm256_andnot_si256(blank, excess));
    }
    return found;
}

/* Packs a side into a byte a number. Every third byte of three vectors falls in a lane of its
   own, so masks are enough; the order that results does not matter to a set. */
typedef struct {
    byte digits[SLOT * HELD_LANES]; /* 0x0F at each slot, which reads a space as 0 */
    byte offset[HELD_LANES];        /* keeps 0, the terminator, out; sets spare lanes apart */
} Packer;

static void prepare_packer(Packer *packer, int count, int lanes, int first_spare)
{
    memset(packer->digits, 0, sizeof packer->digits);
    for (int lane = 0; lane < lanes; lane++) packer->offset[lane] = (byte)(first_spare + lane);
    for (int at = 0; at < SLOT * count; at += SLOT) {
        packer->digits[at] = 0x0F;
        packer->offset[at % lanes] = 1;
    }
}

VECTOR static inline __m256i pack_held(const Packer *packer, const byte *p)
{
    __m256i tens = _mm256_setzero_si256(), ones = tens;
    for (int i = 0; i < SLOT * HELD_LANES; i += HELD_LANES) {
        tens |= load(p + i) & load(packer->digits + i);
        ones |= load(p + i + 1) & load(packer->digits + i);
    }
    return _mm256_add_epi8(_mm256_slli_epi16(tens, 4) | ones, load(packer->offset));
}

VECTOR static inline __m128i pack_winning(const Packer *packer, const byte *p)
{
    __m128i tens = _mm_setzero_si128(), ones = tens;
    for (int i = 0; i < SLOT * WINNING_LANES; i += WINNING_LANES) {
        tens |= load_half(p + i) & load_half(packer->digits + i);
        ones |= load_half(p + i + 1) & load_half(packer->digits + i);
    }
    return _mm_add_epi8(_mm_slli_epi16(tens, 4) | ones, load_half(packer->offset));
}

/* The id's last bytes as they are written, the last digit lowest. */
static inline uint64_t id_text(const byte *p, int width)
{
    uint64_t word;
    memcpy(&word, p, sizeof word);
    return __builtin_bswap64(word) >> (64 - 8 * width);
}

/* Counts on in the id's text, unless the next id needs more room. */
static inline bool count_on(uint64_t *text)
{
    int shift = 0;
    for (; shift < 56 && (byte)(*text >> shift) == '9'; shift += 8) *text -= 9ull << shift;
    byte last = (byte)(*text >> shift);
    *text += (uint64_t)(last == ' ' ? '1' - ' ' : 1) << shift;
    return last == ' ' || (is_digit(last) && last != '9');
}

/* Takes up to `room` cards that follow `model` and are like it. Returns how many. */
VECTOR static size_t take_aligned_lines(
    const byte *model, const byte *end, const Line *line, Bookmark *mark, byte *counts, size_t room)
{
    const int size = (int)(line->next - model);
    const int winning_at = (int)(trim(model, line->bar) - model) - SLOT * mark->winning + 1;
    const int held_at = (int)(trim(model, line->last) - model) - SLOT * mark->held + 1;
    if (held_at <= line->bar - model || winning_at < 0) return 0;
    const byte *p = model + size;
    /* No load goes further from a line's start: neither the template's nor a packer's. */
    const int packed_end = held_at + SLOT * HELD_LANES + 1;
    const int reach = size + 32 > packed_end ? size + 32 : packed_end;
    if (end - p < reach || size > TEMPLATE_SIZE || p[size - 1] != p[-1]) return 0;
    if (mark->winning > WINNING_LANES || mark->held > HELD_LANES) return 0;

    Template template = {{0}, {0}, {0}};
    memcpy(template.text, model, size);
    memset(template.most + size, 0xFF, TEMPLATE_SIZE - size);
    if (!open_slots(&template, model, winning_at, mark->winning)) return 0;
    if (!open_slots(&template, model, held_at, mark->held)) return 0;

    const int id_end = line->id_end ? (int)(line->id_end - model) : 0;
    const int id_width = id_end < 8 ? id_end : 8, id_at = id_end - id_width;
    uint64_t id = id_width ? id_text(model + id_at, id_width) : 0;
    memset(template.most + id_at, 0xFF, id_width);

    Packer winning_packer, held_packer;
    prepare_packer(&winning_packer, mark->winning, WINNING_LANES, 0xA0);
    prepare_packer(&held_packer, mark->held, HELD_LANES, 0xC0);

    size_t taken = 0;
    for (; taken < room && end - p >= reach; p += size) {
        if (id_width && !(count_on(&id) && id == id_text(p + id_at, id_width))) break;
        __m256i faults = misfits(&template, p, size);
        int matches = count_matches(pack_winning(&winning_packer, p + winning_at),
                                    pack_held(&held_packer, p + held_at));
        if (!_mm256_testz_si256(faults, faults) || matches < 0) break;
        counts[taken++] = (byte)matches;
    }
    if (taken && p[-1] == '\r' && *p == '\n') taken--; /* a CRLF, where the model has a CR */
    pass_cards(mark, (long long)taken, mark->length);
    if (id_width) mark->id += (long long)taken;
    return taken;
}
