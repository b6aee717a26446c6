/* Every file is canned twice at the start, plain and gzipped, so serving one copies nothing. */
#include "server/assets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/embedded.h"
#include "server/http/field.h"

#define FOLDER "/web/"
#define DOCS_PAGE "docs.html"
#define COMMON_POLICY                                                               \
    "default-src 'none'; connect-src 'self'; base-uri 'none'; form-action 'none'; " \
    "frame-ancestors 'none'; "
#define GAME_POLICY COMMON_POLICY "script-src 'self'; style-src 'self'; img-src 'self'"
#define DOCS_POLICY \
    COMMON_POLICY "script-src 'self' %.*s; style-src 'self' %.*s; img-src 'self' data:"

enum { OK = 200, MAX_POLICY = 512 };

/* The files that are not served from FOLDER. */
static const struct {
    const char *name, *path;
} pages[] = {
    {"index.html", "/"},
    {DOCS_PAGE, "/docs"},
    {"openapi.yaml", "/openapi.yaml"},
};

static const struct {
    const char *extension, *content_type;
} kinds[] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".yaml", "application/yaml"},
};

struct asset {
    const char *name;
    const char *path; /* NULL for a file in FOLDER */
    struct http_canned *plain, *gzipped;
};

struct assets {
    char docs_policy[MAX_POLICY];
    int count;
    struct asset all[];
};

static const char *page_path(const char *name)
{
    for (size_t i = 0; i < sizeof pages / sizeof *pages; i++)
        if (strcmp(name, pages[i].name) == 0)
            return pages[i].path;
    return NULL;
}

static const char *content_type(const char *name)
{
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < sizeof kinds / sizeof *kinds; i++)
        if (strcmp(extension, kinds[i].extension) == 0)
            return kinds[i].content_type;
    return "application/octet-stream";
}

/* The page may load from the folder of the outside script that it names: one version of Swagger UI,
 * and not all else that its host has. */
static void write_docs_policy(char policy[MAX_POLICY], const char *page)
{
    const char *source = strstr(page, "src=\"https://");
    const char *url = source ? strchr(source, '"') + 1 : "";
    int size = (int)strcspn(url, "\"");
    while (size > 0 && url[size - 1] != '/')
        size--;
    snprintf(policy, MAX_POLICY, DOCS_POLICY, size, url, size, url);
}

static struct http_canned *can(const struct embedded_file *file, bool gzipped, const char *policy)
{
    /* The body is only lent: canning copies it, and this reply is never cleared. */
    struct http_reply reply = {.status = OK,
                               .content_type = content_type(file->name),
                               .content_policy = policy,
                               .body = (char *)(gzipped ? file->gzipped : file->bytes),
                               .body_size = gzipped ? file->gzipped_size : file->size};
    http_reply_tag(&reply);
    http_reply_header(&reply, "Cache-Control", "no-cache");
    http_reply_header(&reply, "Vary", "Accept-Encoding");
    http_reply_header(&reply, "Referrer-Policy", "no-referrer");
    if (gzipped)
        http_reply_header(&reply, "Content-Encoding", "gzip");
    return http_canned_new(&reply);
}

static bool add_asset(struct assets *assets, const struct embedded_file *file)
{
    const char *policy = GAME_POLICY;
    if (strcmp(file->name, DOCS_PAGE) == 0) {
        write_docs_policy(assets->docs_policy, (const char *)file->bytes);
        policy = assets->docs_policy;
    }
    struct asset *asset = &assets->all[assets->count++];
    *asset = (struct asset){.name = file->name,
                            .path = page_path(file->name),
                            .plain = can(file, false, policy),
                            .gzipped = can(file, file->gzipped_size < file->size, policy)};
    return asset->plain && asset->gzipped;
}

struct assets *assets_new(void)
{
    int count = 0;
    while (embedded_files[count].name)
        count++;
    struct assets *assets = calloc(1, sizeof *assets + count * sizeof(struct asset));
    for (int i = 0; assets && i < count; i++) {
        if (!add_asset(assets, &embedded_files[i])) {
            assets_free(assets);
            return NULL;
        }
    }
    return assets;
}

void assets_free(struct assets *assets)
{
    for (int i = 0; assets && i < assets->count; i++) {
        http_canned_release(assets->all[i].plain);
        http_canned_release(assets->all[i].gzipped);
    }
    free(assets);
}

static bool is_at(const struct asset *asset, const char *path)
{
    if (asset->path)
        return strcmp(path, asset->path) == 0;
    return strncmp(path, FOLDER, strlen(FOLDER)) == 0 &&
           strcmp(path + strlen(FOLDER), asset->name) == 0;
}

bool assets_reply(const struct assets *assets, const struct http_request *request,
                  struct http_reply *reply)
{
    for (int i = 0; i < assets->count; i++) {
        const struct asset *asset = &assets->all[i];
        if (is_at(asset, request->path)) {
            bool gzipped = field_accepts_gzip(http_header(request, "Accept-Encoding"));
            http_reply_clear(reply);
            reply->canned = http_canned_retain(gzipped ? asset->gzipped : asset->plain);
            return true;
        }
    }
    return false;
}
