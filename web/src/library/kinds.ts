import { IconFileText, IconTypography } from '@tabler/icons-react';

import type { Schemas } from '../../sdk';

export const PROMPTS = {
  id: 'prompt',
  path: '/api/prompt-templates',
  page: '/settings/prompts',
  icon: IconFileText,
} as const;
export const STYLES = {
  id: 'output-style',
  path: '/api/output-styles',
  page: '/settings/output-styles',
  icon: IconTypography,
} as const;

/** A kind of library item. Its `id` is the Store's word for it, and prefixes its own strings. */
export type Kind = typeof PROMPTS | typeof STYLES;
export type ListedItem = Schemas['ListedItem'];
export type Item = Schemas['Item'];

export const kindOf = (id: string): Kind => (id === PROMPTS.id ? PROMPTS : STYLES);

export const historyPath = (kind: Kind, id: string) =>
  `${kind.page}/${encodeURIComponent(id)}/history`;
