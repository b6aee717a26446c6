/* Values travel in binary, so that nothing is escaped or parsed. Integers are big-endian. */
#include <limits.h>

#include "db/sql/postgres/postgres.h"

/* The fixed numbers of the built-in types, from the catalogue pg_type. */
enum {
    TYPE_BOOLEAN = 16,
    TYPE_BYTEA = 17,
    TYPE_NAME = 19,
    TYPE_BIGINT = 20,
    TYPE_SMALLINT = 21,
    TYPE_INTEGER = 23,
    TYPE_TEXT = 25,
    TYPE_NUMERIC = 1700,
};

void postgres_put_integer(char *to, int size, int64_t integer)
{
    uint64_t bits = integer;
    for (int i = size - 1; i >= 0; i--, bits >>= CHAR_BIT)
        to[i] = (char)(bits & UCHAR_MAX);
}

static int64_t get_integer(const char *from, int size)
{
    uint64_t bits = (signed char)from[0] < 0 ? UINT64_MAX : 0;
    for (int i = 0; i < size; i++)
        bits = bits << CHAR_BIT | (unsigned char)from[i];
    return (int64_t)bits;
}

void postgres_encode(struct postgres_arguments *arguments, const struct sql_value *values,
                     int count)
{
    static const Oid types[] = {
        [SQL_INTEGER] = TYPE_BIGINT, [SQL_TEXT] = TYPE_TEXT, [SQL_BLOB] = TYPE_BYTEA};
    arguments->count = count;
    for (int i = 0; i < count; i++) {
        bool is_integer = values[i].type == SQL_INTEGER;
        postgres_put_integer(arguments->integers[i], POSTGRES_INTEGER_SIZE, values[i].integer);
        const char *bytes = is_integer ? arguments->integers[i] : values[i].bytes;
        arguments->types[i] = types[values[i].type];
        arguments->values[i] = values[i].is_null ? NULL : bytes;
        arguments->sizes[i] = is_integer ? POSTGRES_INTEGER_SIZE : (int)values[i].size;
        arguments->formats[i] = 1;
    }
}

/* The whole part of a numeric, which sum and avg give. It is a run of 16-bit words: a header, then
 * digits to the base 10,000 without their trailing zeros. The weight is the first one's power. */
static int64_t get_numeric(const char *from)
{
    enum { WORD = 2, BASE = 10000, NEGATIVE = 0x4000 };
    enum { DIGIT_COUNT, WEIGHT, SIGN, SCALE, FIRST_DIGIT };
    int64_t digit_count = get_integer(from + WORD * DIGIT_COUNT, WORD);
    int64_t weight = get_integer(from + WORD * WEIGHT, WORD);
    uint64_t size = 0;
    for (int i = 0; i <= weight; i++)
        size = size * BASE +
               (i < digit_count ? get_integer(from + WORD * (FIRST_DIGIT + i), WORD) : 0);
    return (int64_t)(get_integer(from + WORD * SIGN, WORD) == NEGATIVE ? -size : size);
}

struct sql_value postgres_decode(const PGresult *result, int row, int column)
{
    if (libpq.PQgetisnull(result, row, column))
        return sql_text(NULL);
    const char *bytes = libpq.PQgetvalue(result, row, column);
    int size = libpq.PQgetlength(result, row, column);
    switch (libpq.PQftype(result, column)) {
    case TYPE_BOOLEAN:
    case TYPE_SMALLINT:
    case TYPE_INTEGER:
    case TYPE_BIGINT:
        return sql_int(get_integer(bytes, size));
    case TYPE_NUMERIC:
        return sql_int(get_numeric(bytes));
    case TYPE_NAME:
    case TYPE_TEXT:
        return (struct sql_value){.type = SQL_TEXT, .bytes = bytes, .size = size};
    case TYPE_BYTEA:
        return sql_blob(bytes, size);
    default:
        return (struct sql_value){.type = SQL_END};
    }
}
