#include "server/cli/book/destination.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PDF_SIGNATURE "%PDF-"

enum { READ_AND_WRITE_FOR_ALL = 0666 };

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0;
}

static const char *check_folder_of(const char *path)
{
    char copy[PATH_MAX]; /* dirname may write to its argument */
    if (snprintf(copy, sizeof copy, "%s", path) >= (int)sizeof copy)
        return strerror(ENAMETOOLONG);
    return access(dirname(copy), W_OK | X_OK) == 0 ? NULL : strerror(errno);
}

const char *destination_check(const char *path)
{
    if (is_standard_output(path))
        return isatty(STDOUT_FILENO) ? "standard output is a terminal" : NULL;
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT ? check_folder_of(path) : strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "it is not a plain file; - is standard output";
    FILE *file = fopen(path, "rb");
    if (!file)
        return strerror(errno);
    char start[sizeof PDF_SIGNATURE] = "";
    size_t size = fread(start, 1, strlen(PDF_SIGNATURE), file);
    fclose(file);
    return size == 0 || strcmp(start, PDF_SIGNATURE) == 0
               ? check_folder_of(path)
               : "it holds something other than a PDF, and is left as it is";
}

static bool copy(FILE *from, FILE *to)
{
    char buffer[BUFSIZ];
    if (fseek(from, 0, SEEK_SET) != 0)
        return false;
    for (size_t size; (size = fread(buffer, 1, sizeof buffer, from)) > 0;)
        if (fwrite(buffer, 1, size, to) != size)
            return false;
    return !ferror(from) && fflush(to) == 0;
}

/* Closes the descriptor. mkstemp makes a private file, and a book is not one. */
static bool fill(int descriptor, FILE *pdf)
{
    mode_t mask = umask(0);
    umask(mask);
    FILE *file = fdopen(descriptor, "wb");
    if (!file) {
        close(descriptor);
        return false;
    }
    bool is_whole = fchmod(descriptor, READ_AND_WRITE_FOR_ALL & ~mask) == 0 && copy(pdf, file) &&
                    fsync(descriptor) == 0;
    return fclose(file) == 0 && is_whole;
}

static const char *replace_file(const char *path, FILE *pdf)
{
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%s.XXXXXX", path) >= (int)sizeof draft)
        return strerror(ENAMETOOLONG);
    int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return strerror(errno);
    if (fill(descriptor, pdf) && rename(draft, path) == 0)
        return NULL;
    const char *cause = strerror(errno);
    unlink(draft);
    return cause;
}

/* Signals wait during the copy, which is quick, so that Ctrl-C leaves no draft behind. */
const char *destination_write(const char *path, FILE *pdf)
{
    if (is_standard_output(path))
        return copy(pdf, stdout) ? NULL : strerror(errno);
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const char *cause = replace_file(path, pdf);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return cause;
}
