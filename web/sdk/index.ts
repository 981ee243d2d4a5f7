import type { components } from './schema';

export { createPreceptClient, type ClientOptions, type PreceptClient } from './client';
export { ApiError, hasCode, hasStatus } from './errors';
export { bodyOf, pageOf, taggedOf, type Page, type Tagged } from './replies';
export type { paths } from './schema';

export type Schemas = components['schemas'];
