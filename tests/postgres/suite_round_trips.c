/* How often a request waits for PostgreSQL. The daemon runs in this process, and the kernel counts
 * the segments of data that it sends to the server: a short batch of commands is one. */
#include <linux/tcp.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/db/cluster.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/service/play.h"

enum { MAX_DESCRIPTORS = 1024, MOVES = 100 };

FIXTURE(cluster_require, stop_serving)

static bool is_connected_to(int descriptor, long port)
{
    struct sockaddr_in peer = {0};
    socklen_t size = sizeof peer;
    return getpeername(descriptor, (struct sockaddr *)&peer, &size) == 0 &&
           peer.sin_family == AF_INET && ntohs(peer.sin_port) == port;
}

static int segments_sent_to_database(void)
{
    long port = strtol(strrchr(scratch_db_cluster(), ':') + 1, NULL, 10);
    int segments = 0;
    for (int descriptor = 0; descriptor < MAX_DESCRIPTORS; descriptor++) {
        struct tcp_info info = {0};
        socklen_t size = sizeof info;
        if (is_connected_to(descriptor, port) &&
            getsockopt(descriptor, IPPROTO_TCP, TCP_INFO, &info, &size) == 0)
            segments += (int)info.tcpi_data_segs_out;
    }
    return segments;
}

/* The median leaves out the moves that met background work, or had statements to prepare. */
TEST(a_move_takes_two_round_trips)
{
    serve();
    struct caller ada = new_player("Ada");
    json_t *game = new_game(ada, imported(FOUR_ISLANDS));
    int moves_with_fewer = 0, moves_with_more = 0;
    for (int i = 0; i < MOVES; i++) {
        int before = segments_sent_to_database();
        send_to(ada, game, "/moves", "{'from': 0, 'to': 1, 'cycle': true}");
        int round_trips = segments_sent_to_database() - before;
        moves_with_fewer += round_trips < 2;
        moves_with_more += round_trips > 2;
    }
    ck_assert_int_eq(moves_with_fewer, 0);
    ck_assert_int_lt(moves_with_more, MOVES / 2);
}
END_TEST
