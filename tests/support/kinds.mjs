import { RESOURCES, STYLES, TEMPLATES } from './client.mjs';

/** Every kind of item, each with an entry of the built-in Store. */
export const KINDS = [
  { kind: 'prompt', base: TEMPLATES, storeId: 'andrej-karpathy-skills' },
  { kind: 'output-style', base: STYLES, storeId: 'concise' },
  { kind: 'resource', base: RESOURCES, storeId: 'migration-checklist' },
];
