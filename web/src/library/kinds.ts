import { IconFileText, IconPaperclip, IconTypography, type Icon } from '@tabler/icons-react';

import type { Schemas } from '../../sdk';

/** All that the pages know of a kind. They ask for these traits, and never for a kind by name. */
interface Traits {
  /** The Store's word for it. It prefixes the kind's own strings. */
  id: string;
  path: string;
  page: string;
  /** Its name in the navigation. */
  label: string;
  icon: Icon;
  /** Whether an agent is given its text or a reference to it, if it can be applied at all. */
  appliedAs: 'text' | 'reference' | null;
  /** It has a syntax and arguments to edit, and a player. */
  isTemplate: boolean;
  /** Messages may stand in for its text. */
  hasMessages: boolean;
  /** It has a URI and a media type, and may be binary. */
  isFile: boolean;
}

export const PROMPTS = {
  id: 'prompt',
  path: '/api/prompt-templates',
  page: '/settings/prompts',
  label: 'prompts',
  icon: IconFileText,
  appliedAs: 'text',
  isTemplate: true,
  hasMessages: true,
  isFile: false,
} as const satisfies Traits;

export const STYLES = {
  id: 'output-style',
  path: '/api/output-styles',
  page: '/settings/output-styles',
  label: 'outputStyles',
  icon: IconTypography,
  appliedAs: 'reference',
  isTemplate: false,
  hasMessages: false,
  isFile: false,
} as const satisfies Traits;

export const RESOURCES = {
  id: 'resource',
  path: '/api/resources',
  page: '/settings/resources',
  label: 'resources',
  icon: IconPaperclip,
  appliedAs: null,
  isTemplate: true,
  hasMessages: false,
  isFile: true,
} as const satisfies Traits;

/** The routes and the navigation are made from this list. */
export const KINDS = [PROMPTS, STYLES, RESOURCES] as const;

export type Kind = (typeof KINDS)[number];
export type AppliedKind = Exclude<Kind, { appliedAs: null }>;
export type ListedItem = Schemas['ListedItem'];
export type Item = Schemas['Item'];

export const kindOf = (id: string): Kind => KINDS.find((kind) => kind.id === id) ?? PROMPTS;

export const canBeApplied = (kind: Kind): kind is AppliedKind => kind.appliedAs !== null;

export const historyPath = (kind: Kind, id: string) =>
  `${kind.page}/${encodeURIComponent(id)}/history`;

export const playerPath = (kind: Kind, id: string) =>
  `${kind.page}/${encodeURIComponent(id)}/player`;
