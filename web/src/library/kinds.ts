import {
  IconFileText,
  IconGitBranch,
  IconPaperclip,
  IconPuzzle,
  IconTool,
  IconTypography,
  type Icon,
} from '@tabler/icons-react';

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
  /** Prompts are assembled from it. The Store's are in use, unless an item has the same slug. */
  isPart: boolean;
  /** That of a new item. */
  defaultSyntax: Schemas['Syntax'];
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
  isPart: false,
  defaultSyntax: 'plain',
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
  isPart: false,
  defaultSyntax: 'plain',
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
  isPart: false,
  defaultSyntax: 'plain',
} as const satisfies Traits;

/** The kinds of part share one entry in the navigation. */
export const PARTS_PAGE = '/settings/parts';

const PART = {
  appliedAs: null,
  isTemplate: false,
  hasMessages: false,
  isFile: false,
  isPart: true,
  defaultSyntax: 'plain',
} as const;

export const COMPONENTS = {
  ...PART,
  id: 'component',
  path: '/api/components',
  page: `${PARTS_PAGE}/components`,
  label: 'components',
  icon: IconPuzzle,
  defaultSyntax: 'mustache',
} as const satisfies Traits;

export const TOOLS = {
  ...PART,
  id: 'tool',
  path: '/api/tools',
  page: `${PARTS_PAGE}/tools`,
  label: 'tools',
  icon: IconTool,
} as const satisfies Traits;

export const VARIANTS = {
  ...PART,
  id: 'variant',
  path: '/api/variants',
  page: `${PARTS_PAGE}/variants`,
  label: 'variants',
  icon: IconGitBranch,
} as const satisfies Traits;

/** The routes and the navigation are made from this list. */
export const KINDS = [PROMPTS, STYLES, RESOURCES, COMPONENTS, TOOLS, VARIANTS] as const;

export type Kind = (typeof KINDS)[number];
export type AppliedKind = Exclude<Kind, { appliedAs: null }>;
export type PartKind = Extract<Kind, { isPart: true }>;
export type ListedItem = Schemas['ListedItem'];
export type Item = Schemas['Item'];

export const kindOf = (id: string): Kind => KINDS.find((kind) => kind.id === id) ?? PROMPTS;

export const canBeApplied = (kind: Kind): kind is AppliedKind => kind.appliedAs !== null;

export const hasSyntax = (kind: Kind) => kind.isTemplate || kind.defaultSyntax !== 'plain';

export const itemPath = (kind: Kind, id: string) => `${kind.page}?item=${encodeURIComponent(id)}`;

export const storeEntryPath = (kind: Kind, id: string) =>
  `${kind.page}?tab=store&entry=${encodeURIComponent(id)}`;

export const historyPath = (kind: Kind, id: string) =>
  `${kind.page}/${encodeURIComponent(id)}/history`;

export const playerPath = (kind: Kind, id: string) =>
  `${kind.page}/${encodeURIComponent(id)}/player`;
