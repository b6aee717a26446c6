#include <stdlib.h>
#include <string.h>

#include "server/observe/metrics.h"
#include "tests/support/test.h"

#define DAILY "{method=\"GET\",route=\"/v1/daily/{date}\""
#define DURATION "\ngadoji_http_request_duration_seconds"

TEST(replies_are_counted_by_route_status_and_time)
{
    static const char *const expected[] = {
        "# TYPE gadoji_http_requests_total counter\n",
        "\ngadoji_http_requests_total" DAILY ",status=\"200\"} 2\n",
        "\ngadoji_http_requests_total" DAILY ",status=\"503\"} 1\n",
        "\ngadoji_http_requests_total{method=\"other\",route=\"unmatched\",status=\"404\"} 1\n",
        "# TYPE gadoji_http_request_duration_seconds histogram\n",
        DURATION "_bucket" DAILY ",le=\"0.0001\"} 1\n",
        DURATION "_bucket" DAILY ",le=\"0.00025\"} 2\n",
        DURATION "_bucket" DAILY ",le=\"10\"} 2\n",
        DURATION "_bucket" DAILY ",le=\"+Inf\"} 3\n",
        DURATION "_sum" DAILY "} 60.000201\n",
        DURATION "_count" DAILY "} 3\n",
        "\nprocess_cpu_seconds_total ",
        "\nprocess_resident_memory_bytes ",
    };
    struct metrics *metrics = metrics_new(2);
    metrics_name_route(metrics, 0, "POST", "/unused");
    metrics_name_route(metrics, 1, "GET", "/v1/daily/{date}");
    metrics_count_reply(metrics, 1, 200, 100);
    metrics_count_reply(metrics, 1, 200, 101);
    metrics_count_reply(metrics, 1, 503, 60000000);
    metrics_count_reply(metrics, -1, 404, 1);

    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    metrics_write(metrics, out);
    fclose(out);
    for (int i = 0; i < LENGTH(expected); i++)
        ck_assert_msg(strstr(text, expected[i]), "missing: %s", expected[i]);
    ck_assert_ptr_null(strstr(text, "/unused"));
    free(text);
    metrics_free(metrics);
}
END_TEST
