/* The compiled fast path, as Python sees it; _speedups.pyi describes each function.
   It reads the lines that it is sure of, and has nothing to say about the others. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "cascade.h"
#include "lines.h"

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

static PyObject *solve_clean(PyObject *module, PyObject *const *args, Py_ssize_t count)
{
    Py_buffer deck;
    if (count != 3 || !PyType_Check(args[2])) return PyErr_BadArgument(), NULL;
    if (PyObject_GetBuffer(args[0], &deck, PyBUF_SIMPLE) < 0) return NULL;
    Bookmark mark = {.id = NO_ID, .winning = ANY_SHAPE, .needs_ids = true};
    byte counts[BATCH];
    const byte *p = deck.buf, *end = p + deck.len;
    size_t cards = take_lines(&p, end, &mark, args[1] == Py_True, counts);
    /* Whether a last card that is the shortest was cut off is for the general reader to say. */
    bool clean = cards && p == end && mark.length >= mark.shortest;
    PyBuffer_Release(&deck);

    Totals totals;
    if (!clean || !play_whole(&totals, counts, cards)) Py_RETURN_NONE;
    /* tuple.__new__(Answer, fields), in a fraction of the time that it takes from Python. */
    PyObject *fields = Py_BuildValue("((KKn()))", totals.points, totals.copies, (Py_ssize_t)cards);
    PyObject *answer = fields ? PyTuple_Type.tp_new((PyTypeObject *)args[2], fields, NULL) : NULL;
    Py_XDECREF(fields);
    return answer;
}

static PyObject *tally(PyObject *module, PyObject *args)
{
    const byte *counts;
    Py_ssize_t cards, place;
    Py_buffer leaving;
    if (!PyArg_ParseTuple(args, "y#nw*", &counts, &cards, &place, &leaving)) return NULL;
    Totals totals = {0};
    bool fits = leaving.len == RING * sizeof(uint64_t) && cards <= BATCH
             && play(&totals, counts, cards, place, leaving.buf);
    PyBuffer_Release(&leaving);
    return Py_BuildValue("KKN", totals.points, totals.copies, PyBool_FromLong(fits));
}

static PyObject *has_avx2(PyObject *module, PyObject *unused) { return PyBool_FromLong(HAS_AVX2); }

static PyMethodDef functions[] = {
    {"scan", scan, METH_VARARGS, NULL},
    {"solve_clean", (PyCFunction)(void (*)(void))solve_clean, METH_FASTCALL, NULL},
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

static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_speedups", NULL, 0, functions, slots};

PyMODINIT_FUNC PyInit__speedups(void) { return PyModuleDef_Init(&module); }
