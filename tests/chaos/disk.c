/* Preloaded into the bot, it notes each write and sync of the database's files. `disk.py` reads the notes. */

#define _GNU_SOURCE
#undef _FILE_OFFSET_BITS
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

/* Long enough for a cut to fall between an answer that went too early and its sync. */
#define SYNC_MICROSECONDS 5000
#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

enum { WRITE, TRUNCATE, SYNC };
static const char *const SUFFIXES[] = {"", "-wal", "-journal"};
static const char *database;
static int notes;

__attribute__((constructor)) static void start(void) {
    database = getenv("DISK_DATABASE");
    notes = open(getenv("DISK_NOTES"), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (!database || notes < 0) abort();
}

/* Which of the database's files this is, or -1. */
static int file_at(const char *path) {
    if (!database || strncmp(path, database, strlen(database))) return -1;
    for (int file = 0; file < 3; file++)
        if (!strcmp(path + strlen(database), SUFFIXES[file])) return file;
    return -1;
}

static int file_of(int descriptor) {
    char link[32], path[PATH_MAX] = {0};
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return readlink(link, path, sizeof path - 1) < 0 ? -1 : file_at(path);
}

static void note(int kind, int file, int64_t offset, const void *data, size_t size) {
    int64_t head[] = {kind, file, offset, size};
    struct iovec parts[] = {{head, sizeof head}, {(void *)data, size}};
    if (file >= 0 && writev(notes, parts, 2) < 0) abort();
}

ssize_t pwrite64(int descriptor, const void *data, size_t size, off64_t offset) {
    ssize_t written = REAL(pwrite64)(descriptor, data, size, offset);
    if (written > 0) note(WRITE, file_of(descriptor), offset, data, written);
    return written;
}

ssize_t pwrite(int descriptor, const void *data, size_t size, off_t offset) {
    return pwrite64(descriptor, data, size, offset);
}

int ftruncate64(int descriptor, off64_t size) {
    int failed = REAL(ftruncate64)(descriptor, size);
    if (!failed) note(TRUNCATE, file_of(descriptor), size, NULL, 0);
    return failed;
}

int ftruncate(int descriptor, off_t size) { return ftruncate64(descriptor, size); }

/* A sync covers what was noted before it began, and counts only once it has ended. */
int fsync(int descriptor) {
    int file = file_of(descriptor);
    if (file < 0) return REAL(fsync)(descriptor);
    off64_t covered = lseek64(notes, 0, SEEK_END);
    usleep(SYNC_MICROSECONDS);
    note(SYNC, file, covered, NULL, 0);
    return 0;
}

int fdatasync(int descriptor) { return fsync(descriptor); }

/* A deleted file stays deleted: the folder's own syncs are not modelled. */
int unlink(const char *path) {
    int failed = REAL(unlink)(path), file = file_at(path);
    if (!failed && file >= 0) {
        note(TRUNCATE, file, 0, NULL, 0);
        note(SYNC, file, lseek64(notes, 0, SEEK_END), NULL, 0);
    }
    return failed;
}
