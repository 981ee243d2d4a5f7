// A TCP relay between a node and its database, which can fail as a network does.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export class Relay {
  #sockets = new Set();
  #isSilent = false;
  #isRefusing = false;
  #cutAfter;
  #freezeIn;

  /** `install` is a PostgresInstall. The relay's own stands for it, and is for `serve` alone. */
  static async start(t, install) {
    const relay = new this();
    const url = new URL(install.place);
    const port = Number(url.port);
    const server = createServer((client) => relay.#serve(client, port)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    t.after(() => {
      server.close();
      relay.cut();
    });
    url.port = server.address().port;
    relay.install = { args: ['--database', url.href] };
    return relay;
  }

  #serve(client, port) {
    if (this.#isRefusing) return client.destroy();
    const database = connect({ port, host: '127.0.0.1', noDelay: true });
    let dropsAnswer = false;
    client.setNoDelay().on('data', (bytes) => {
      if (this.#cutAfter && bytes.includes(this.#cutAfter)) {
        dropsAnswer = true;
        this.#cutAfter = undefined;
      }
      if (this.#freezeIn && bytes.includes(this.#freezeIn)) {
        database.write(bytes.subarray(0, bytes.indexOf(this.#freezeIn)));
        this.#freezeIn = undefined;
        this.silence();
      }
      if (!this.#isSilent) database.write(bytes);
    });
    database.on('data', (bytes) => {
      if (dropsAnswer) client.destroy();
      else if (!this.#isSilent) client.write(bytes);
    });
    this.#tie(client, database);
    this.#tie(database, client);
  }

  #tie(socket, other) {
    this.#sockets.add(socket);
    socket.on('error', () => {});
    socket.on('close', () => {
      this.#sockets.delete(socket);
      other.end();
    });
  }

  /** Ends the open connections. New ones are taken. */
  cut() {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Passes on the next message that holds this text, and hangs up in place of its answer. */
  cutAfter(text) {
    this.#cutAfter = text;
  }

  /** Falls silent in the middle of the next message that holds this text. */
  freezeIn(text) {
    this.#freezeIn = text;
  }

  refuse() {
    this.#isRefusing = true;
    this.cut();
  }

  /** Keeps every connection open, and passes nothing on. */
  silence() {
    this.#isSilent = true;
  }

  mend() {
    this.#isRefusing = this.#isSilent = false;
    this.cut();
  }
}
