import createClient, { type Client } from 'openapi-fetch';

import { ApiError, errorOf } from './errors';
import type { paths } from './schema';

export type PreceptClient = Client<paths>;

export interface ClientOptions {
  /** The page's own origin if absent. */
  baseUrl?: string;
  /** An API token. Without one, the browser's cookie is the credential. */
  token?: string;
  /** The slug of the workspace that a cookie's requests are for. */
  workspace?: string;
  /** Sees each refusal before it is thrown. */
  onRefusal?: (error: ApiError) => void;
}

/** A client whose paths, parameters and bodies are typed. A call that fails throws an ApiError. */
export function createPreceptClient(options: ClientOptions = {}): PreceptClient {
  const client = createClient<paths>({
    baseUrl: options.baseUrl,
    headers: {
      'X-Requested-With': 'precept',
      'X-Workspace': options.workspace,
      Authorization: options.token && `Bearer ${options.token}`,
    },
  });
  client.use({
    async onResponse({ response }) {
      if (response.status < 400) return;
      const error = await errorOf(response);
      options.onRefusal?.(error);
      throw error;
    },
    onError({ error, request }) {
      if (request.signal.aborted) return;
      return new ApiError(0, { error: String(error), code: 'network_error' });
    },
  });
  return client;
}
