#include <arpa/inet.h>
#include <string.h>

#include "server/http/address.h"
#include "tests/support/test.h"

static struct proxies proxies;
static char error[200];

static const struct {
    const char *list, *address;
    bool trusted;
} memberships[] = {
    {NULL, "::1", false},
    {"::1", "::1", true},
    {"10.0.0.1", "::ffff:10.0.0.1", true},
    {"::ffff:10.0.0.1", "::ffff:10.0.0.1", true},
    {"10.0.0.1", "::10.0.0.1", false},
    {" ::1 , 172.16.0.0/12", "::ffff:172.31.255.255", true},
    {"172.16.0.0/12", "::ffff:172.32.0.0", false},
    {"0.0.0.0/0", "::ffff:192.0.2.1", true},
    {"0.0.0.0/0", "2001:db8::1", false},
    {"fc00::/7", "fd00::1", true},
    {"fc00::/7", "fe00::1", false},
};

TEST_EACH(a_block_holds_its_addresses, LENGTH(memberships))
{
    struct in6_addr address;
    inet_pton(AF_INET6, memberships[_i].address, &address);
    ck_assert(proxies_parse(&proxies, memberships[_i].list, error, sizeof error));
    ck_assert_int_eq(proxies_trust(&proxies, &address), memberships[_i].trusted);
}
END_TEST

TEST(a_bad_block_is_named)
{
    static const char *const lists[] = {"10.0.0", "10.0.0.0/",   "10.0.0.0/33", "::/129",
                                        "/8",     "10.0.0.0/-1", "10.0.0.0/8x", "::/99999999999"};
    for (int i = 0; i < LENGTH(lists); i++) {
        ck_assert(!proxies_parse(&proxies, lists[i], error, sizeof error));
        ck_assert_ptr_nonnull(strstr(error, lists[i]));
    }
}
END_TEST

static const struct {
    const char *line, *client; /* NULL: the peer stands */
} forwardings[] = {
    {"192.0.2.1", "192.0.2.1"},
    {"198.51.100.9, 192.0.2.1, 10.0.0.2", "192.0.2.1"},
    {"10.0.0.3, 10.0.0.2", "10.0.0.3"},
    {"junk, 192.0.2.1", "192.0.2.1"},
    {"192.0.2.1, junk, 10.0.0.2", "10.0.0.2"},
    {"192.0.2.1, unknown", NULL},
    {"", NULL},
    {"[", NULL},
    {"192.0.2.1:4711", "192.0.2.1"},
    {"::ffff:192.0.2.1, ::ffff:10.0.0.2", "192.0.2.1"},
    {"[2001:db8::1]:4711", "2001:db8::1"},
};

TEST_EACH(the_client_is_the_last_stranger, LENGTH(forwardings))
{
    struct forwarding forwarding = {0};
    char client[INET6_ADDRSTRLEN];
    ck_assert(proxies_parse(&proxies, "10.0.0.0/8", error, sizeof error));
    proxies_follow(&proxies, forwardings[_i].line, &forwarding);
    address_to_text(&forwarding.client, client);
    ck_assert_pstr_eq(forwarding.found ? client : NULL, forwardings[_i].client);
}
END_TEST
