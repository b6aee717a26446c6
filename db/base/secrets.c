#include "db/base/secrets.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

/* Crockford's base 32. It divides 256, so every character is equally likely. */
static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";

void secret_make(char *text, size_t size)
{
    randombytes_buf(text, size - 1);
    for (size_t i = 0; i < size - 1; i++)
        text[i] = alphabet[(uint8_t)text[i] % (sizeof alphabet - 1)];
    text[size - 1] = '\0';
}

bool secret_has_form(const char *text, size_t size)
{
    size_t length = strspn(text, alphabet);
    return length == size - 1 && !text[length] && strspn(text, "0123456789abcdef") < length;
}

void code_make(char *code, size_t size)
{
    secret_make(code, size);
    for (; *code; code++)
        *code = (char)toupper(*code);
}

static char meant_by(char typed)
{
    int capital = toupper((unsigned char)typed);
    if (capital == 'O')
        return '0';
    if (capital == 'I' || capital == 'L')
        return '1';
    return (char)capital;
}

void code_read(const char *typed, char *code, size_t size)
{
    size_t length = 0;
    for (; *typed && length < size; typed++)
        if (*typed != '-' && !isspace((unsigned char)*typed))
            code[length++] = meant_by(*typed);
    code[length == size - 1 ? length : 0] = '\0';
}

struct digest digest_of(const void *bytes, size_t size)
{
    struct digest digest;
    crypto_generichash(digest.bytes, sizeof digest.bytes, bytes, size, NULL, 0);
    return digest;
}

struct digest digest_of_text(const char *text)
{
    return digest_of(text, strlen(text));
}

int64_t digest_number(struct digest digest)
{
    uint64_t number = 0;
    for (size_t i = 0; i < sizeof number; i++)
        number = number << 8 | digest.bytes[i];
    return (int64_t)(number >> 1);
}
