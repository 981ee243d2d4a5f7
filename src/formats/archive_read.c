#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <string.h>

#include "base/utf8.h"
#include "formats/archive.h"
#include "formats/decode.h"

#define PATH_MAX_BYTES 4096

/* What headers may take for each entry, on top of the limit. */
#define HEADER_BYTES (2 * KIB)

struct ArchiveReader {
    Arena *arena;
    Error *error;
    struct archive *archive;
    size_t max_bytes;
    size_t unpacked;
    size_t passed_over;
    size_t entries;
};

bool archive_is_one(Str bytes)
{
    static const char *const signatures[] = {"PK\3\4", "PK\5\6", "\x1F\x8B", "\xFD\x37zXZ",
                                             "\x28\xB5\x2F\xFD"};
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        if (str_starts_with(bytes, signatures[i]))
            return true;
    }
    bool is_bzip2 = str_starts_with(bytes, "BZh") && str_starts_with(str_skip(bytes, 4), "1AY&SY");
    bool is_tar = str_starts_with(str_skip(bytes, 257), "ustar") && memchr(bytes.data, '\0', 257);
    return is_bzip2 || is_tar;
}

void archive_prepare_process(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

static void close_archive(void *archive)
{
    archive_read_free(archive);
}

static Status refuse_damaged(const ArchiveReader *reader)
{
    const char *reason = archive_error_string(reader->archive);
    return FAIL(reader->error, STATUS_INVALID, "unreadable_archive",
                "the archive cannot be read: %s", reason ? reason : "it is damaged");
}

static Status refuse_large(const ArchiveReader *reader)
{
    return FAIL(reader->error, STATUS_TOO_LARGE, "too_large",
                "the archive unpacks to more than its limit of %zu MiB", reader->max_bytes / MIB);
}

Status archive_open(Arena *arena, Str bytes, size_t max_bytes, ArchiveReader **reader, Error *error)
{
    *reader = ARENA_NEW(arena, ArchiveReader);
    struct archive *archive = archive_read_new();
    if (!archive)
        arena_out_of_memory(arena);
    arena_defer(arena, close_archive, archive);
    **reader = (ArchiveReader){arena, error, archive, max_bytes};

    /* A filter that is not built in would run a program, and says so with a warning. */
    if (archive_read_support_format_zip(archive) || archive_read_support_format_tar(archive) ||
        archive_read_support_filter_gzip(archive) || archive_read_support_filter_bzip2(archive) ||
        archive_read_support_filter_xz(archive) || archive_read_support_filter_zstd(archive) ||
        archive_read_open_memory(archive, bytes.data, bytes.len))
        return refuse_damaged(*reader);
    return STATUS_OK;
}

Str archive_clean_path(Arena *arena, Str path)
{
    Buffer *out = buffer_new(arena);
    while (path.len) {
        Str step = str_cut(&path, '/');
        while (str_present(step)) {
            Str part = str_cut(&step, '\\');
            if (part.len && !str_is(part, "."))
                buffer_format(out, "%s%.*s", out->len ? "/" : "", STR_ARG(part));
        }
    }
    return buffer_str(out);
}

/* Old zip files have names in whatever encoding their maker's Windows used. */
Str archive_clean_name(Arena *arena, Str bytes)
{
    Decoded name = {str_take(bytes, PATH_MAX_BYTES)};
    if (!utf8_is_text(name.text) &&
        decode_text_file(arena, name.text, &name, &(Error){0}) != STATUS_OK)
        name.text = STR_ABSENT;
    return str_or(str_unless_empty(archive_clean_path(arena, name.text)), STR("unnamed"));
}

static Status read_bytes(ArchiveReader *reader, struct archive_entry *entry, ArchiveFile *file)
{
    size_t room = reader->max_bytes - reader->unpacked;
    size_t declared = (size_t)archive_entry_size(entry);
    if (declared > room)
        return refuse_large(reader);
    Buffer *bytes = buffer_new(reader->arena);
    for (;;) {
        /* One byte more than it declares shows its end without growing the buffer. */
        size_t step = bytes->len <= declared ? declared - bytes->len + 1 : 16 * KIB;
        la_ssize_t count = archive_read_data(reader->archive, buffer_reserve(bytes, step), step);
        if (count == ARCHIVE_FATAL)
            return refuse_damaged(reader);
        if (count < 0)
            file->problem = archive_entry_is_encrypted(entry) ? "it is encrypted" : "it is damaged";
        if (count <= 0)
            break;
        bytes->len += (size_t)count;
        if (bytes->len > room)
            return refuse_large(reader);
    }
    reader->unpacked += bytes->len;
    file->bytes = file->problem ? STR_ABSENT : buffer_str(bytes);
    return STATUS_OK;
}

Status archive_next(ArchiveReader *reader, ArchiveFile *file)
{
    struct archive_entry *entry;
    *file = (ArchiveFile){0};
    do {
        int result = archive_read_next_header(reader->archive, &entry);
        if (result == ARCHIVE_EOF)
            return STATUS_OK;
        if (result < ARCHIVE_WARN || result == ARCHIVE_RETRY)
            return refuse_damaged(reader);

        /* Endless folders, or huge headers, unpack to no file at all. */
        reader->passed_over += archive_entry_filetype(entry) == AE_IFDIR ? HEADER_BYTES / 4 : 0;
        reader->entries += archive_entry_filetype(entry) != AE_IFDIR;
        size_t read = (size_t)archive_filter_bytes(reader->archive, 0);
        if (reader->passed_over > reader->max_bytes ||
            read > reader->max_bytes + reader->passed_over + reader->entries * HEADER_BYTES)
            return refuse_large(reader);
    } while (archive_entry_filetype(entry) == AE_IFDIR);

    file->path = archive_clean_name(reader->arena, str_from(archive_entry_pathname(entry)));
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry)) {
        file->problem = "it is a link or a device, not a file";
        return STATUS_OK;
    }
    return read_bytes(reader, entry, file);
}
