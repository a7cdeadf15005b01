/* The compiled fast path, as Python sees it; _speedups.pyi describes each function.
   It reads the lines that it is sure of, and has nothing to say about the others. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "plain.h"

#include "cascade.h"

#if defined(__x86_64__) && defined(__GNUC__)
#include "vector.h"

#include "aligned.h"
#define HAS_AVX2 (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
#else
#define read_spaced_line(...) false
#define take_aligned_lines(...) 0
#define HAS_AVX2 0
#endif

enum { BATCH = 8192 }; /* cards a call */

/* Takes cards and blank lines from *at onward. Returns how many match counts it wrote. */
static size_t take_lines(
    const byte **at, const byte *end, Bookmark *mark, bool vector, byte *counts)
{
    const byte *p = *at, *next;
    size_t cards = 0, next_try = 0;
    Line line;
    uint64_t wins[NUMBER_BOUND] = {0};
    vector = vector && HAS_AVX2;
    while (p < end && cards < BATCH) {
        bool read = (vector && cards && read_spaced_line(p, end, &line))
                 || read_plain_line(p, end, &line, wins);
        if (read && take_line(p, end, &line, mark)) {
            counts[cards++] = (byte)line.matches;
            size_t more = 0;
            if (vector && cards >= next_try) {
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

static PyObject *scan(PyObject *module, PyObject *args)
{
    Py_buffer block;
    Bookmark mark = {0};
    int vector;
    if (!PyArg_ParseTuple(args, "y*(LLLLLL)(ii)pp", &block, &mark.line, &mark.card_line, &mark.id,
                          &mark.length, &mark.shortest, &mark.longest, &mark.winning, &mark.held,
                          &mark.ignore_ids, &vector))
        return NULL;
    byte counts[BATCH];
    const byte *start = block.buf, *p = start;
    Py_ssize_t cards = take_lines(&p, start + block.len, &mark, vector, counts), size = p - start;
    PyBuffer_Release(&block);
    return Py_BuildValue("ny#{sLsLsLsLsLsL}", size, counts, cards, "line", mark.line,
                         "card_line", mark.card_line, "id", mark.id, "length", mark.length,
                         "shortest", mark.shortest, "longest", mark.longest);
}

static PyObject *solve_clean(PyObject *module, PyObject *args)
{
    Py_buffer deck;
    int vector;
    if (!PyArg_ParseTuple(args, "y*p", &deck, &vector)) return NULL;
    Bookmark mark = {.id = NO_ID, .winning = ANY_SHAPE, .needs_ids = true};
    byte counts[BATCH];
    const byte *p = deck.buf, *end = p + deck.len;
    size_t cards = take_lines(&p, end, &mark, vector, counts);
    bool clean = cards && p == end && mark.length >= mark.shortest;
    PyBuffer_Release(&deck);

    Totals totals = {0};
    if (!clean || !play(&totals, counts, cards, true) || totals.incoming) Py_RETURN_NONE;
    return Py_BuildValue("KKn()", (unsigned long long)totals.points,
                         (unsigned long long)totals.copies, (Py_ssize_t)cards);
}

/* Fills the ring from Cascade.leaving, unless that does not fit. */
static bool load_ring(Totals *totals, PyObject *leaving, long long place)
{
    PyObject *key, *value;
    for (Py_ssize_t i = 0; PyDict_Next(leaving, &i, &key, &value);) {
        long long index = PyLong_AsLongLong(key) - place - 1;
        uint64_t copies = PyLong_AsUnsignedLongLong(value);
        if (PyErr_Occurred() || index < 0 || index >= RING || copies >= SAFE_BOUND / RING) {
            PyErr_Clear();
            return false;
        }
        totals->incoming += totals->leaving[index] = copies;
    }
    return true;
}

/* The ring after `cards` more cards, as Cascade.leaving. */
static PyObject *dump_ring(const Totals *totals, long long place, size_t cards)
{
    PyObject *leaving = PyDict_New();
    for (size_t i = cards; leaving && i < cards + RING; i++) {
        if (!totals->leaving[i % RING]) continue;
        PyObject *key = PyLong_FromLongLong(place + 1 + (long long)i);
        PyObject *value = PyLong_FromUnsignedLongLong(totals->leaving[i % RING]);
        if (!key || !value || PyDict_SetItem(leaving, key, value) < 0) Py_CLEAR(leaving);
        Py_XDECREF(key);
        Py_XDECREF(value);
    }
    return leaving;
}

static PyObject *tally(PyObject *module, PyObject *args)
{
    const byte *counts;
    Py_ssize_t cards;
    long long place;
    PyObject *leaving;
    int with_copies;
    if (!PyArg_ParseTuple(args, "y#LO!p", &counts, &cards, &place, &PyDict_Type, &leaving,
                          &with_copies))
        return NULL;
    Totals totals = {0};
    if (!load_ring(&totals, leaving, place) || !play(&totals, counts, cards, with_copies))
        Py_RETURN_NONE;
    return Py_BuildValue("KKN", (unsigned long long)totals.points,
                         (unsigned long long)totals.copies, dump_ring(&totals, place, cards));
}

static PyObject *has_avx2(PyObject *module, PyObject *unused) { return PyBool_FromLong(HAS_AVX2); }

static PyMethodDef functions[] = {
    {"scan", scan, METH_VARARGS, NULL},
    {"solve_clean", solve_clean, METH_VARARGS, NULL},
    {"tally", tally, METH_VARARGS, NULL},
    {"has_avx2", has_avx2, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef_Slot slots[] = {
#ifdef Py_mod_gil
    {Py_mod_gil, Py_MOD_GIL_NOT_USED}, /* nothing here outlives a call */
#endif
    {0, NULL},
};

static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_speedups", .m_methods = functions, .m_slots = slots};

PyMODINIT_FUNC PyInit__speedups(void) { return PyModuleDef_Init(&module); }
