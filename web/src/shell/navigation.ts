import {
  IconAdjustments,
  IconBook2,
  IconChecks,
  IconHistory,
  IconKey,
  IconPlugConnected,
  IconPuzzle,
  IconRadar2,
  IconRobot,
  IconShieldLock,
  IconTrash,
  IconUserCircle,
  IconUsers,
  type Icon,
} from '@tabler/icons-react';

import { KINDS, PARTS_PAGE } from '../library/kinds';
import type en from './locales/en.json';

type Label = keyof typeof en;

interface Entry {
  path: string;
  label: Label;
  icon: Icon;
  adminOnly?: boolean;
}

export const NAVIGATION: { label: Label; entries: Entry[] }[] = [
  {
    label: 'library',
    entries: [
      ...KINDS.filter((kind) => !kind.isPart).map(({ page, label, icon }) => ({
        path: page,
        label,
        icon,
      })),
      { path: PARTS_PAGE, label: 'parts', icon: IconPuzzle },
      { path: '/settings/preferences', label: 'preferences', icon: IconAdjustments },
      { path: '/settings/agents', label: 'agents', icon: IconRobot },
      { path: '/settings/connect', label: 'connect', icon: IconPlugConnected },
    ],
  },
  {
    label: 'changes',
    entries: [
      { path: '/settings/fleet', label: 'fleet', icon: IconRadar2 },
      { path: '/settings/approvals', label: 'approvals', icon: IconChecks },
      { path: '/settings/audit', label: 'audit', icon: IconHistory },
      { path: '/settings/trash', label: 'trash', icon: IconTrash },
    ],
  },
  {
    label: 'settings',
    entries: [
      { path: '/settings/workspace', label: 'workspace', icon: IconUsers },
      { path: '/settings/tokens', label: 'tokens', icon: IconKey },
      { path: '/settings/api', label: 'reference', icon: IconBook2 },
      { path: '/settings/account', label: 'account', icon: IconUserCircle },
      { path: '/settings/users', label: 'users', icon: IconShieldLock, adminOnly: true },
    ],
  },
];

/** The path of the entry that a page belongs to. */
export function sectionPathOf(pathname: string): string | undefined {
  const paths = NAVIGATION.flatMap((group) => group.entries.map((entry) => entry.path));
  return paths.find((path) => `${pathname}/`.startsWith(`${path}/`));
}
