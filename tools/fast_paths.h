/* Inline fast paths for the operations that mypyc's C spends most of its time calling.
 *
 * tune_c.py includes this in each generated file. Each function does the common case of the one that it stands
 * in for, and hands every other case, errors included, to the original. They need the GIL, and gcc or clang;
 * any other build gets mypyc's own functions.
 */

#if !defined(__GNUC__) || defined(Py_GIL_DISABLED) || defined(Py_DEBUG)

#define sampan_allocate(type, size) (type)->tp_alloc(type, 0)
#define sampan_release(object, size) Py_TYPE(object)->tp_free(object)

#else

/* Lists */

static inline int sampan_is_place(PyObject *list, CPyTagged index) {
    return CPyTagged_CheckShort(index) && index >> 1 < (size_t)PyList_GET_SIZE(list);
}

static inline PyObject *sampan_borrow_item(PyObject *list, CPyTagged index) {
    if (likely(sampan_is_place(list, index))) return PyList_GET_ITEM(list, index >> 1);
    return CPyList_GetItemBorrow(list, index);
}

static inline PyObject *sampan_get_item(PyObject *list, CPyTagged index) {
    if (likely(sampan_is_place(list, index))) return Py_NewRef(PyList_GET_ITEM(list, index >> 1));
    return CPyList_GetItem(list, index);
}

static inline bool sampan_set_item(PyObject *list, CPyTagged index, PyObject *item) {
    if (unlikely(!sampan_is_place(list, index))) return CPyList_SetItem(list, index, item);
    Py_SETREF(((PyListObject *)list)->ob_item[index >> 1], item);
    return true;
}

/* CPython grows a short list four or eight places at a time, and copies it each time. */
static CPy_NOINLINE int sampan_grow_and_append(PyListObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list), room = size < 16 ? 20 : 64;
    if (size < room && size == list->allocated) {
        PyObject **items = PyMem_Realloc(list->ob_item, room * sizeof(PyObject *));
        if (items != NULL) {
            list->ob_item = items;
            list->allocated = room;
            items[size] = Py_NewRef(item);
            Py_SET_SIZE(list, size + 1);
            return 0;
        }
    }
    return PyList_Append((PyObject *)list, item);
}

static inline int sampan_append(PyObject *object, PyObject *item) {
    PyListObject *list = (PyListObject *)object;
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size >= list->allocated)) return sampan_grow_and_append(list, item);
    list->ob_item[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

/* A list that shrinks keeps its room, since a stack or a hand will soon need it again. */
static PyObject *sampan_take_out(PyObject *list, Py_ssize_t place) {
    PyObject **items = ((PyListObject *)list)->ob_item, *item = items[place];
    Py_ssize_t left = PyList_GET_SIZE(list) - 1;
    if (place < left) memmove(items + place, items + place + 1, (left - place) * sizeof(PyObject *));
    Py_SET_SIZE(list, left);
    return item;
}

static inline PyObject *sampan_pop(PyObject *list, CPyTagged index) {
    return sampan_is_place(list, index) ? sampan_take_out(list, index >> 1) : CPyList_Pop(list, index);
}

static inline PyObject *sampan_pop_last(PyObject *list) {
    return PyList_GET_SIZE(list) ? sampan_take_out(list, PyList_GET_SIZE(list) - 1) : CPyList_PopLast(list);
}

#define SAMPAN_ABSENT (-1)
#define SAMPAN_UNKNOWN (-2)

/* Search a list of one type without calling `==`: of short integers, or of objects that equal only themselves. */
static Py_ssize_t sampan_find(PyObject *list, PyObject *wanted) {
    PyTypeObject *type = Py_TYPE(wanted);
    CPyTagged number = type == &PyLong_Type ? CPyTagged_BorrowFromObject(wanted) : CPY_INT_TAG;
    int is_number = CPyTagged_CheckShort(number);
    if (!PyList_CheckExact(list) || (!is_number && type->tp_richcompare != PyBaseObject_Type.tp_richcompare)) {
        return SAMPAN_UNKNOWN;
    }
    for (Py_ssize_t place = 0; place < PyList_GET_SIZE(list); place++) {
        PyObject *item = PyList_GET_ITEM(list, place);
        if (item == wanted) return place;
        if (Py_TYPE(item) != type) return SAMPAN_UNKNOWN;
        if (is_number && CPyTagged_BorrowFromObject(item) == number) return place;
    }
    return SAMPAN_ABSENT;
}

static int sampan_contains(PyObject *items, PyObject *wanted) {
    if (PyList_CheckExact(items) && PyLong_CheckExact(wanted)) {
        /* Equal numbers mostly share their box, which is quicker to look for. */
        for (Py_ssize_t place = 0; place < PyList_GET_SIZE(items); place++) {
            if (PyList_GET_ITEM(items, place) == wanted) return 1;
        }
    }
    Py_ssize_t place = sampan_find(items, wanted);
    return place == SAMPAN_UNKNOWN ? PySequence_Contains(items, wanted) : place != SAMPAN_ABSENT;
}

static inline int sampan_remove(PyObject *list, PyObject *wanted) {
    Py_ssize_t place = sampan_find(list, wanted);
    if (place < 0) return CPyList_Remove(list, wanted);
    Py_DECREF(sampan_take_out(list, place));
    return 0;
}

/* Numbers */

/* A list or a dict holds an integer as an object. The same actions and keys come up again and again, so keep theirs. */
#define SAMPAN_BOX_BITS 12
/* The key is the number's complement, so that an empty slot matches none. */
typedef struct { CPyTagged key; PyObject *box; } SampanBox;
static SampanBox sampan_boxes[1 << SAMPAN_BOX_BITS];

static CPy_NOINLINE PyObject *sampan_new_box(CPyTagged number, SampanBox *kept) {
    PyObject *box = CPyTagged_StealAsObject(number);
    if (CPyTagged_CheckShort(number)) {
        kept->key = ~number;
        Py_XSETREF(kept->box, Py_NewRef(box));
    }
    return box;
}

static PyObject *sampan_box(CPyTagged number) {
    /* Actions that are listed together differ in their high bits, and so get neighbouring slots. */
    uint32_t hash = (uint32_t)(number & 0x1FFFFF) * 0x9E3779B1u >> (32 - SAMPAN_BOX_BITS);
    SampanBox *kept = &sampan_boxes[(hash + (number >> 21)) & ((1 << SAMPAN_BOX_BITS) - 1)];
    return likely(kept->key == ~number) ? Py_NewRef(kept->box) : sampan_new_box(number, kept);
}

static inline CPyTagged sampan_bit_length(CPyTagged number) {
    if (likely(CPyTagged_CheckShort(number) && (Py_ssize_t)number > 0)) return 2 * (63 - __builtin_clzll(number));
    return CPyTagged_BitLength(number);
}

/* Objects */

/* A game's card is one or two steps from the `Card` that shared code takes it for. */
static inline int sampan_is_instance(PyObject *object, PyTypeObject *base) {
    for (PyTypeObject *type = Py_TYPE(object); type != NULL; type = type->tp_base) {
        if (likely(type == base)) return 1;
    }
    return PyType_IsSubtype(Py_TYPE(object), base);
}

/* Instances of acyclic classes come from this arena until it is full, and are then reused, by size. In Python's own
 * heap, once that is fragmented, a position's cards lie far apart, which slows copying. */
#define SAMPAN_ARENA_WORDS (1 << 19)
#define SAMPAN_LARGEST_WORDS 64
static void *sampan_arena[SAMPAN_ARENA_WORDS], *sampan_spares[SAMPAN_LARGEST_WORDS + 1];
static size_t sampan_arena_used;

static inline PyObject *sampan_allocate(PyTypeObject *type, size_t size) {
    size_t words = size / sizeof(void *);
    if (words > SAMPAN_LARGEST_WORDS || type->tp_free != PyObject_Free || (size_t)type->tp_basicsize != size) {
        return type->tp_alloc(type, 0);
    }
    PyObject *object = sampan_spares[words];
    if (object != NULL) {
        memcpy(&sampan_spares[words], object, sizeof(void *));
    } else if (sampan_arena_used + words <= SAMPAN_ARENA_WORDS) {
        object = (PyObject *)&sampan_arena[sampan_arena_used];
        sampan_arena_used += words;
    } else {
        return type->tp_alloc(type, 0);
    }
    PyObject_Init(object, type);
    memset(object + 1, 0, size - sizeof(PyObject));
    return object;
}

static inline void sampan_release(PyObject *object, size_t size) {
    if ((uintptr_t)object - (uintptr_t)sampan_arena < sizeof(sampan_arena)) {
        memcpy(object, &sampan_spares[size / sizeof(void *)], sizeof(void *));
        sampan_spares[size / sizeof(void *)] = object;
    } else {
        Py_TYPE(object)->tp_free(object);
    }
}

#define CPyList_GetItem sampan_get_item
#define CPyList_GetItemShort sampan_get_item
#define CPyList_GetItemBorrow sampan_borrow_item
#define CPyList_GetItemShortBorrow sampan_borrow_item
#define CPyList_SetItem sampan_set_item
#define CPyList_SetItemUnsafe PyList_SET_ITEM
#define PyList_Append sampan_append
#define CPyList_Pop sampan_pop
#define CPyList_PopLast sampan_pop_last
#define CPyList_Remove sampan_remove
#define PySequence_Contains sampan_contains
#define CPyTagged_StealAsObject sampan_box
#define CPyTagged_BitLength sampan_bit_length
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, base) sampan_is_instance((PyObject *)(object), base)

#endif
