#include "server/routes/cursor.h"

#include <sodium.h>
#include <string.h>

enum {
    BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING,
    NUMBERS_SIZE = CURSOR_NUMBERS * sizeof(int64_t),
    CHECK_SIZE = 6,
    PACKED_SIZE = CHECK_SIZE + NUMBERS_SIZE,
};

/* The low byte first, so that daemons on any processor read each other's cursors. */
static void put_number(uint8_t *bytes, int64_t number)
{
    for (size_t i = 0; i < sizeof number; i++)
        bytes[i] = (uint8_t)((uint64_t)number >> 8 * i);
}

static int64_t get_number(const uint8_t *bytes)
{
    uint64_t number = 0;
    for (size_t i = 0; i < sizeof number; i++)
        number |= (uint64_t)bytes[i] << 8 * i;
    return (int64_t)number;
}

static void pack(const struct cursor *cursor, uint8_t packed[PACKED_SIZE])
{
    uint8_t checked[NUMBERS_SIZE + sizeof cursor->list + 1];
    for (int i = 0; i < CURSOR_NUMBERS; i++)
        put_number(checked + i * sizeof(int64_t), cursor->numbers[i]);
    put_number(checked + NUMBERS_SIZE, cursor->list);
    checked[sizeof checked - 1] = (uint8_t)cursor->kind;
    memcpy(packed, digest_of(checked, sizeof checked).bytes, CHECK_SIZE);
    memcpy(packed + CHECK_SIZE, checked, NUMBERS_SIZE);
}

json_t *wire_cursor(const struct cursor *cursor)
{
    uint8_t packed[PACKED_SIZE];
    char text[2 * PACKED_SIZE];
    pack(cursor, packed);
    return json_string(sodium_bin2base64(text, sizeof text, packed, sizeof packed, BASE64));
}

static bool unpack(const char *text, struct cursor *cursor)
{
    uint8_t given[PACKED_SIZE], expected[PACKED_SIZE];
    size_t size;
    if (sodium_base642bin(given, sizeof given, text, strlen(text), NULL, &size, NULL, BASE64) !=
            0 ||
        size != sizeof given)
        return false;
    for (int i = 0; i < CURSOR_NUMBERS; i++)
        cursor->numbers[i] = get_number(given + CHECK_SIZE + i * sizeof(int64_t));
    pack(cursor, expected);
    return memcmp(given, expected, sizeof given) == 0;
}

bool param_cursor(struct call *call, struct cursor *cursor)
{
    const char *text = http_query(call->request, "cursor");
    return !text || unpack(text, cursor) ||
           fail(call, PROBLEM_INVALID_QUERY, "cursor must be a next_cursor of this same list.");
}
