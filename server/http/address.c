#include "server/http/address.h"

#include <arpa/inet.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "server/http/field.h"

enum { ADDRESS_BITS = 128, IPV4_BITS = 32, IPV4_OFFSET = 12, IPV6_NETWORK_BYTES = 8 };

static struct in6_addr mapped(struct in_addr ipv4)
{
    struct in6_addr address = {.s6_addr = {[IPV4_OFFSET - 2] = 0xff, 0xff}};
    memcpy(address.s6_addr + IPV4_OFFSET, &ipv4, sizeof ipv4);
    return address;
}

struct in6_addr address_of_socket(const struct sockaddr *socket_address)
{
    if (socket_address->sa_family == AF_INET6)
        return ((const struct sockaddr_in6 *)socket_address)->sin6_addr;
    return mapped(((const struct sockaddr_in *)socket_address)->sin_addr);
}

struct http_client address_to_client(const struct in6_addr *address)
{
    struct http_client client = {0};
    memcpy(client.bytes, address,
           IN6_IS_ADDR_V4MAPPED(address) ? sizeof client.bytes : IPV6_NETWORK_BYTES);
    return client;
}

/* One half is always zero: the first for an IPv4 address, and the second for an IPv6 network. */
uint64_t http_client_key(struct http_client client)
{
    uint64_t halves[2];
    _Static_assert(sizeof halves == sizeof client, "they hold an address");
    memcpy(halves, &client, sizeof halves);
    return halves[0] | halves[1];
}

void address_to_text(const struct in6_addr *address, char text[INET6_ADDRSTRLEN])
{
    if (IN6_IS_ADDR_V4MAPPED(address))
        inet_ntop(AF_INET, address->s6_addr + IPV4_OFFSET, text, INET6_ADDRSTRLEN);
    else
        inet_ntop(AF_INET6, address, text, INET6_ADDRSTRLEN);
}

/* Returns the bits that an address written in that way has, or 0 if it is none. */
static int parse_address(const char *start, size_t size, struct in6_addr *address)
{
    char text[INET6_ADDRSTRLEN];
    struct in_addr ipv4;
    if (size >= sizeof text)
        return 0;
    memcpy(text, start, size);
    text[size] = '\0';
    if (inet_pton(AF_INET, text, &ipv4) == 1) {
        *address = mapped(ipv4);
        return IPV4_BITS;
    }
    return inet_pton(AF_INET6, text, address) == 1 ? ADDRESS_BITS : 0;
}

static bool parse_block(struct span item, struct address_block *block)
{
    const char *end = item.start + item.size, *slash = memchr(item.start, '/', item.size);
    int width = parse_address(item.start, (slash ? slash : end) - item.start, &block->base);
    block->bits = ADDRESS_BITS;
    if (width == 0 || !slash)
        return width > 0;
    int prefix = 0;
    const char *digit = slash + 1;
    for (; digit < end && *digit >= '0' && *digit <= '9' && prefix <= width; digit++)
        prefix = 10 * prefix + (*digit - '0');
    block->bits += prefix - width;
    return digit == end && digit > slash + 1 && prefix <= width;
}

bool proxies_parse(struct proxies *proxies, const char *list, char *error, size_t error_size)
{
    proxies->count = 0;
    for (struct span item; field_next_item(&list, &item); proxies->count++) {
        if (proxies->count == MAX_TRUSTED_BLOCKS) {
            snprintf(error, error_size, "too many trusted proxies; the limit is %d",
                     MAX_TRUSTED_BLOCKS);
            return false;
        }
        if (!parse_block(item, &proxies->blocks[proxies->count])) {
            snprintf(error, error_size,
                     "the trusted proxy '%.*s' is neither an address nor a CIDR block",
                     (int)item.size, item.start);
            return false;
        }
    }
    return true;
}

static bool block_holds(const struct address_block *block, const struct in6_addr *address)
{
    int whole = block->bits / CHAR_BIT, rest = block->bits % CHAR_BIT;
    return memcmp(block->base.s6_addr, address->s6_addr, whole) == 0 &&
           (rest == 0 ||
            (block->base.s6_addr[whole] ^ address->s6_addr[whole]) >> (CHAR_BIT - rest) == 0);
}

bool proxies_trust(const struct proxies *proxies, const struct in6_addr *address)
{
    for (int i = 0; i < proxies->count; i++)
        if (block_holds(&proxies->blocks[i], address))
            return true;
    return false;
}

/* Some proxies add the port: "192.0.2.1:4711", or "[2001:db8::1]:4711". */
static bool parse_hop(struct span item, struct in6_addr *address)
{
    if (parse_address(item.start, item.size, address))
        return true;
    bool bracketed = item.start[0] == '[';
    const char *start = item.start + bracketed;
    const char *end = memchr(item.start, bracketed ? ']' : ':', item.size);
    return end && parse_address(start, end - start, address);
}

void proxies_follow(const struct proxies *proxies, const char *line, struct forwarding *forwarding)
{
    for (struct span item; field_next_item(&line, &item);) {
        struct in6_addr hop;
        if (!parse_hop(item, &hop))
            forwarding->found = false; /* nothing before an unreadable hop is trusted */
        else if (!forwarding->found || !proxies_trust(proxies, &hop))
            *forwarding = (struct forwarding){.found = true, .client = hop};
    }
}
