/* Clients' addresses, and the proxies that are trusted to name them. */
#ifndef SERVER_HTTP_ADDRESS_H
#define SERVER_HTTP_ADDRESS_H

#include <netinet/in.h>

#include "server/http/message.h"

/* An IPv4 address is always held in its IPv4-mapped form, so each address has one spelling. */
struct in6_addr address_of_socket(const struct sockaddr *socket_address);
struct http_client address_to_client(const struct in6_addr *address);
void address_to_text(const struct in6_addr *address, char text[INET6_ADDRSTRLEN]);

enum { MAX_TRUSTED_BLOCKS = 64 };

struct proxies {
    int count;
    struct address_block {
        struct in6_addr base;
        int bits;
    } blocks[MAX_TRUSTED_BLOCKS];
};

/* Reads addresses and CIDR blocks, split by commas; list may be NULL. */
bool proxies_parse(struct proxies *proxies, const char *list, char *error, size_t error_size);
bool proxies_trust(const struct proxies *proxies, const struct in6_addr *address);

/* The search for a client through the X-Forwarded-For lines of a request; zeroed at its start. */
struct forwarding {
    bool found;
    struct in6_addr client;
};

/* Given each line in order, finds the last address that is not a trusted proxy's. The addresses
 * before it are ignored, since that client could have forged them. */
void proxies_follow(const struct proxies *proxies, const char *line, struct forwarding *forwarding);

#endif
