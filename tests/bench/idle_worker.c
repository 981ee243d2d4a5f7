/*
 * The benchmark's ceiling: Precept's FastCGI loop, with nothing behind it.
 *
 *     idle_worker SOCKET BYTES
 *
 * Answers every request with BYTES bytes, from two processes of one thread, until it is killed.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "server/listener.h"
#include "server/poller.h"

static Status serve(Arena *arena, const char *socket_path, int bytes, Error *error)
{
    Str reply = str_format(arena, "Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%*s",
                           bytes, bytes, "{}");
    Listener listener;
    TRY(listener_open(arena, socket_path, 0666, &listener, error));
    if (fork() == 0)
        prctl(PR_SET_PDEATHSIG, SIGKILL);

    Poller *poller;
    TRY(fastcgi_start(error));
    TRY(poller_new(arena, listener, &poller, error));
    for (Client *client; (client = poller_take(poller));)
        poller_give_back(poller, client, client->wire->write(client->wire->connection, reply));
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    int64_t bytes;
    if (argc != 3 || !str_to_int(str_from(argv[2]), &bytes)) {
        fputs("usage: idle_worker SOCKET BYTES\n", stderr);
        return EXIT_FAILURE;
    }
    Error error;
    if (serve(arena_create(64 * MIB), argv[1], (int)bytes, &error) != STATUS_OK)
        fprintf(stderr, "idle_worker: %s\n", error.message);
    return EXIT_FAILURE;
}
