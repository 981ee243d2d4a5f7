#include "server/relay.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

#include "base/file.h"
#include "base/log.h"

/* A full relay makes the sender wait for the new workers to start. */
#define SEND_TIMEOUT_SECONDS 60

/* A message of one byte, with room for one descriptor. */
typedef struct Parcel {
    struct msghdr message;
    struct iovec content;
    char byte;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
} Parcel;

static void parcel_init(Parcel *parcel)
{
    *parcel = (Parcel){
        .message = {.msg_iov = &parcel->content,
                    .msg_iovlen = 1,
                    .msg_control = parcel->control,
                    .msg_controllen = sizeof parcel->control},
        .content = {.iov_base = &parcel->byte, .iov_len = 1},
    };
}

Status relay_open(Arena *arena, Relay *relay, Error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return FAIL_ERRNO(error, "cannot connect the workers to each other");
    *relay = (Relay){file_adopt(arena, ends[0])->fd, file_adopt(arena, ends[1])->fd};
    struct timeval timeout = {.tv_sec = SEND_TIMEOUT_SECONDS};
    setsockopt(relay->entrance, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    return STATUS_OK;
}

void relay_shut(Relay relay)
{
    shutdown(relay.entrance, SHUT_WR);
}

void relay_send(Relay relay, int fd)
{
    Parcel parcel;
    parcel_init(&parcel);
    struct cmsghdr *header = CMSG_FIRSTHDR(&parcel.message);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(sizeof fd);
    memcpy(CMSG_DATA(header), &fd, sizeof fd);
    if (sendmsg(relay.entrance, &parcel.message, MSG_NOSIGNAL) < 0 && errno != EPIPE)
        LOG_ERROR("cannot pass on a connection: %s", strerror(errno));
}

bool relay_receive(Relay relay, int *fd)
{
    Parcel parcel;
    parcel_init(&parcel);
    ssize_t received = recvmsg(relay.exit, &parcel.message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);
    const struct cmsghdr *header = received > 0 ? CMSG_FIRSTHDR(&parcel.message) : NULL;
    *fd = -1;
    if (header)
        memcpy(fd, CMSG_DATA(header), sizeof *fd);
    return received != 0;
}
