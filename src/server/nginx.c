#include "server/nginx.h"

#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/file.h"
#include "base/log.h"
#include "generated/nginx_files.h"

typedef struct Setting {
    const char *name;
    const char *value;
} Setting;

/* An ordinary user's PATH lacks the sbin directories. */
static Status find_executable(Arena *arena, const char **path, Error *error)
{
    Str rest =
        str_format(arena, "%.*s:/usr/sbin:/usr/local/sbin", STR_ARG(str_from(getenv("PATH"))));
    while (str_present(rest)) {
        Str folder = str_cut(&rest, ':');
        *path = str_format(arena, "%.*s/nginx", STR_ARG(folder)).data;
        if (str_starts_with(folder, "/") && access(*path, X_OK) == 0)
            return STATUS_OK;
    }
    return FAIL(error, STATUS_UNAVAILABLE, "nginx_missing",
                "nginx is not installed; install it, or use --socket with one that runs elsewhere");
}

/* Started by root, nginx runs its workers as nobody, who may then enter the directory too. */
static Status admit_workers(Arena *arena, const char *directory, const char **user_directive,
                            Error *error)
{
    *user_directive = "";
    if (geteuid() != 0)
        return STATUS_OK;
    const struct passwd *user = getpwnam("nobody");
    const struct group *group = user ? getgrgid(user->pw_gid) : NULL;
    if (!group)
        return FAIL(error, STATUS_INTERNAL, "system_error",
                    "there is no user named nobody for nginx to run as");
    if (chown(directory, 0, group->gr_gid) != 0 || chmod(directory, 0710) != 0)
        return FAIL_ERRNO(error, "cannot open %s to nginx", directory);
    *user_directive = str_format(arena, "user nobody %s;", group->gr_name).data;
    return STATUS_OK;
}

/* A copy, because nginx's workers may not be allowed into the folder that the program is in. It
 * also keeps a rebuild from changing the app under a running server. */
static Status copy_web_app(Arena *arena, const char *copy, Error *error)
{
    const char *built;
    if (config_shipped_folder(arena, "web", &built, error) == STATUS_OK)
        return directory_copy_readable(arena, built, copy, error);
    LOG_WARNING("the web app is not built, so only the API is served; deploy/run builds it");
    return STATUS_OK;
}

/* Replaces each @NAME@, as CMake's configure_file does for a packaged install. */
static Str fill_in(Arena *arena, Str text, const Setting *settings)
{
    Buffer *out = buffer_new(arena);
    while (text.len) {
        const Setting *setting = settings;
        while (setting->name && !str_starts_with(text, setting->name))
            setting++;
        buffer_add(out, setting->name ? str_from(setting->value) : str_take(text, 1));
        text = str_skip(text, setting->name ? str_from(setting->name).len : 1);
    }
    return buffer_str(out);
}

static const char *proxy_directives(Arena *arena, StrList proxies)
{
    Buffer *text = buffer_new(arena);
    LIST_EACH (const Str, proxy, proxies)
        buffer_format(text, "set_real_ip_from %s; ", proxy->data);
    if (proxies.count)
        buffer_add_text(text, "real_ip_header X-Forwarded-For; real_ip_recursive on;");
    return buffer_str(text).data;
}

static Nginx nginx_in(Arena *arena, const char *directory)
{
    return (Nginx){.directory = directory,
                   .socket_path = path_join(arena, directory, "workers.sock")};
}

Status nginx_prepare(Arena *arena, const ServerConfig *config, const char *directory, Nginx *nginx,
                     Error *error)
{
    *nginx = nginx_in(arena, directory);
    const char *user_directive;
    const char *web_root = path_join(arena, directory, "web");
    TRY(copy_web_app(arena, web_root, error));
    TRY(find_executable(arena, &nginx->executable, error));
    TRY(admit_workers(arena, directory, &user_directive, error));

    const Setting settings[] = {
        {"@USER_DIRECTIVE@", user_directive},
        {"@NGINX_WORKERS@", str_format(arena, "%d", config->workers).data},
        {"@PROXY_DIRECTIVES@", proxy_directives(arena, config->trusted_proxies)},
        {"@LISTEN@", config->listen},
        {"@SOCKET@", nginx->socket_path},
        {"@WEB_ROOT@", web_root},
        {0},
    };
    for (const EmbeddedFile *file = nginx_files; file->name; file++) {
        Str text = fill_in(arena, str_from(file->text), settings);
        TRY(file_create(arena, path_join(arena, directory, file->name), text, 0600, error));
    }
    return STATUS_OK;
}

/* The two copies change places in one step, so no request finds the folder missing. */
static Status renew_web_app(Arena *arena, const char *directory, Error *error)
{
    const char *served = path_join(arena, directory, "web");
    const char *spare = path_join(arena, directory, "web.spare");
    if (path_exists(spare))
        TRY(directory_remove(spare, error));
    TRY(copy_web_app(arena, spare, error));
    unsigned flags = path_exists(served) ? RENAME_EXCHANGE : 0;
    if (path_exists(spare) && renameat2(AT_FDCWD, spare, AT_FDCWD, served, flags) != 0)
        return FAIL_ERRNO(error, "cannot replace %s", served);
    return STATUS_OK;
}

Status nginx_resume(Arena *arena, const char *directory, Nginx *nginx, Error *error)
{
    *nginx = nginx_in(arena, directory);
    TRY(find_executable(arena, &nginx->executable, error));
    return renew_web_app(arena, directory, error);
}

Status nginx_exec(const Nginx *nginx, Error *error)
{
    execl(nginx->executable, "nginx", "-p", nginx->directory, "-c", "nginx.conf", "-e", "stderr",
          NULL);
    return FAIL_ERRNO(error, "cannot run %s", nginx->executable);
}

/* It writes its pid file once its sockets are open. */
bool nginx_is_listening(Arena *arena, const Nginx *nginx)
{
    return path_exists(path_join(arena, nginx->directory, "nginx.pid"));
}
