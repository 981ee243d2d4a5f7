import type { components } from './schema';

type ErrorBody = components['schemas']['Error'];

/** A refusal by the server. A request that got no reply has status 0 and code `network_error`. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly field: string | undefined;

  constructor(status: number, body: ErrorBody) {
    super(body.error);
    this.name = 'ApiError';
    this.status = status;
    this.code = body.code;
    this.field = body.field;
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

/** A proxy in front of Precept may answer in a form of its own. */
export async function errorOf(response: Response): Promise<ApiError> {
  const body = (await response.json().catch(() => null)) as Partial<ErrorBody> | null;
  return new ApiError(response.status, {
    error: body?.error ?? `HTTP ${response.status}`,
    code: body?.code ?? 'unexpected_reply',
    field: body?.field,
  });
}
