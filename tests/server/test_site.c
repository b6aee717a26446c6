/* The operator's name, logo, sheet and origins: what is refused, and what is then served. */
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "server/site.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/service/play.h"
#include "tests/support/service/program.h"

#define PNG "\x89PNG\r\n\x1a\nand the rest"
#define SHEET ":root { --accent: #c00; } /* } */ a::after { content: '}' }\n"

static struct site site;
static char cause[SITE_CAUSE_SIZE];

static void clear_site(void)
{
    site_clear(&site);
}

FIXTURE(clear_site, clear_site)

static const char *file_of(const char *text)
{
    const char *path = scratch_file("file");
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
    return path;
}

static void assert_refused(bool is_taken, const char *part)
{
    ck_assert_msg(!is_taken && strstr(cause, part), "'%s' lacks '%s'", cause, part);
}

TEST(origins_are_kept_as_a_browser_writes_them)
{
    ck_assert(site_set_origins(
        &site, "HTTPS://News.Example:443/, http://127.0.0.1:08080,http://a.b:443", cause));
    ck_assert_int_eq(site.origin_count, 3);
    ck_assert_str_eq(site.origins[0], "https://news.example");
    ck_assert_str_eq(site.origins[1], "http://127.0.0.1:8080");
    ck_assert_str_eq(site.origins[2], "http://a.b:443");
}
END_TEST

static const char *const bad_origins[][2] = {
    {"news.example", "must start with https://"},
    {"*", "wildcard"},
    {"https://*.news.example", "wildcard"},
    {"https://a.example,https://news.example/games", "'https://news.example/games' has a path"},
    {"https://", "needs a host"},
    {"https://a.example;script-src", "needs a host"},
    {"https://ada@news.example", "needs a host"},
    {"https://news.example:", "needs a port"},
    {"https://news.example:65536", "needs a port"},
    {"https://news.example:80;x", "needs a port"},
};

TEST_EACH(a_bad_origin_is_named, LENGTH(bad_origins))
{
    assert_refused(site_set_origins(&site, bad_origins[_i][0], cause), bad_origins[_i][1]);
}
END_TEST

static const char *const logos[][2] = {
    {PNG, "image/png"},
    {"\xff\xd8\xff\xe0", "image/jpeg"},
    {"RIFFsizeWEBPVP8", "image/webp"},
    {"<?xml version='1.0'?>\n<svg xmlns='http://www.w3.org/2000/svg'/>", "image/svg+xml"},
    {"<svg/>", NULL},
    {"", NULL},
};

TEST_EACH(a_logo_is_known_by_what_it_holds, LENGTH(logos))
{
    ck_assert_int_eq(site_load_logo(&site, file_of(logos[_i][0]), cause), logos[_i][1] != NULL);
    ck_assert_pstr_eq(site.logo.content_type, logos[_i][1]);
}
END_TEST

static const char *const bad_sheets[][2] = {
    {"a { }\n:root {\n--accent: red;\n", "file:2: this { is not closed"},
    {"a { }\n}", "file:2: this } closes nothing"},
    {"a { }\n\n/* b { }", "file:3: a comment or a string is not closed"},
    {"@IMPORT 'x.css';", "file:1: @import is not allowed"},
    {"--accent: red;", "there is no rule"},
    {PNG, "is not text in UTF-8"},
};

TEST_EACH(a_bad_sheet_is_refused_with_its_line, LENGTH(bad_sheets))
{
    assert_refused(site_load_sheet(&site, file_of(bad_sheets[_i][0]), cause), bad_sheets[_i][1]);
}
END_TEST

static const char *const bad_options[][3] = {
    {"--site-name", " ", "--site-name cannot be used: it is empty"},
    {"--site-logo", "missing.png", "missing.png: No such file"},
    {"--site-css", "tests", "tests: Is a directory"},
    {"--site-css", "/dev/zero", "larger than 512 KiB"},
    {"--embed-origins", "news.example", "--embed-origins cannot be used"},
};

TEST_EACH(a_bad_option_stops_the_start, LENGTH(bad_options))
{
    assert_program(RUN_PROGRAM(NULL, "serve", "--listen", "127.0.0.1:0", "--db", scratch_db(),
                               bad_options[_i][0], bad_options[_i][1]),
                   2, "", bad_options[_i][2]);
}
END_TEST

static struct child_daemon start(const char *const *options)
{
    struct child_daemon child = child_daemon_start(scratch_db(), options);
    requests_send_to(child.port);
    return child;
}

TEST(the_pages_wear_the_site)
{
    struct child_daemon child = start(
        STRINGS("GADOJI_SITE_NAME=Kano <Times>", textf("GADOJI_SITE_LOGO=%s", file_of(PNG)),
                textf("GADOJI_SITE_CSS=%s", file_of(SHEET)), "GADOJI_EMBED_ORIGINS=https://a.b"));
    EXPECT(get(NOBODY, "/v1/service"), 200,
           "{'name': 'Kano <Times>', 'embed_origins': ['https://a.b']}");
    const char *page = get(NOBODY, "/")->body;
    ck_assert(strstr(page, "<title>Kano &#60;Times&#62;</title>") && !strstr(page, "Gadoji"));
    ck_assert_str_eq(get(NOBODY, "/web/logo")->body, PNG);
    EXPECT_HEADER(get(NOBODY, "/web/logo"), "Content-Type", "image/png");
    ck_assert_str_eq(get(NOBODY, "/web/site.css")->body, SHEET);
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
}
END_TEST

static void assert_framed_by(const char *path, const char *origins)
{
    const char *policy = client_header(get(NOBODY, path), "Content-Security-Policy");
    const char *rule = strstr(policy, "frame-ancestors ") + strlen("frame-ancestors ");
    ck_assert_str_eq(textf("%.*s", (int)strcspn(rule, ";"), rule), origins);
}

TEST(only_the_embed_can_be_framed_and_only_by_the_listed_origins)
{
    struct child_daemon child = start(STRINGS("GADOJI_EMBED_ORIGINS=https://a.b,http://c.d:81"));
    assert_framed_by("/embed?size=5", "https://a.b http://c.d:81");
    assert_framed_by("/", "'none'");
    assert_framed_by("/docs", "'none'");
    assert_framed_by("/admin", "'none'");
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
}
END_TEST

TEST(without_options_the_site_is_gadoji)
{
    struct child_daemon child = start(NULL);
    EXPECT(get(NOBODY, "/v1/service"), 200, "{'name': 'Gadoji', 'embed_origins': []}");
    ck_assert_str_eq(get(NOBODY, "/web/logo")->body, get(NOBODY, "/web/icon.svg")->body);
    assert_framed_by("/embed", "'none'");
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
}
END_TEST

TEST(a_result_is_shared_under_the_sites_name)
{
    struct config config = daemon_config();
    ck_assert(site_set_name(&config.site, "Kano 100%s", cause));
    serve_with(config);
    EXPECT_JSON(solve_in(new_player("Ada"), imported(FOUR_ISLANDS), SECONDS(65)), "{'share': '%s'}",
                "Kano 100%s 3×3 ★☆☆ ⏱ 1:05 💡 0");
    stop_serving();
}
END_TEST
