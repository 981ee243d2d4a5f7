import { isOutage, type Connection } from './connection.js';
import { hasCode, hasStatus } from './errors.js';
import type { Tagged } from './replies.js';
import type { Call } from './transport.js';

type Values = Record<string, string>;

const BASE = '/api/preferences';

/** The caller's own preferences in the workspace. */
export class Preferences {
  readonly #connection: Connection;
  /** That of the file as the caller last read or wrote it. */
  #seenEtag: string | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  async getAll(): Promise<Values> {
    return this.#see(await this.#connection.read<Values>('GET', BASE));
  }

  async get(key: string): Promise<string | undefined> {
    const all = await this.getAll();
    return Object.hasOwn(all, key) ? all[key] : undefined;
  }

  set(key: string, value: string): Promise<void> {
    return this.#change('PUT', '/keys/{key}', { params: { path: { key } }, body: { value } });
  }

  /** Replaces them all. */
  setAll(preferences: Values): Promise<void> {
    return this.#change('PUT', '', { body: preferences });
  }

  /** A key that is not there is no error. */
  async delete(key: string): Promise<void> {
    try {
      await this.#change('DELETE', '/keys/{key}', { params: { path: { key } } });
    } catch (error) {
      if (!hasStatus(error, 404) || hasCode(error, 'workspace_not_found')) throw error;
    }
  }

  clear(): Promise<void> {
    return this.#change('DELETE', '', {});
  }

  /** As getAll, but it fails while the server is down. */
  async reload(): Promise<Values> {
    return this.#see(await this.#connection.readFresh<Values>('GET', BASE));
  }

  /** Whether they changed since they were last read or written here. True before the first read. */
  async hasFileChanged(): Promise<boolean> {
    const { etag } = await this.#connection.read('GET', BASE);
    return etag !== this.#seenEtag;
  }

  /** Those in effect, with the workspace's defaults, scanned and framed for a system prompt. */
  async toPrompt(): Promise<string> {
    const { record } = await this.#connection.read<{ text: string }>('GET', `${BASE}/prompt`);
    return record.text;
  }

  #see({ record, etag }: Tagged<Values>): Values {
    this.#seenEtag = etag;
    return record;
  }

  async #change(method: string, path: string, call: Call): Promise<void> {
    await this.#connection.write(method, BASE + path, call);
    try {
      await this.reload();
    } catch (error) {
      // The change was saved, so an outage just after it is not its failure.
      if (!isOutage(error)) throw error;
    }
  }
}
