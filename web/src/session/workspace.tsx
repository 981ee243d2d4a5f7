import { createContext, use, useMemo, useState, type ReactNode } from 'react';

import type { PreceptClient } from '../../sdk';
import { readStored, writeStored } from '../storage/local';
import { clientFor } from './api';
import type { Account, Workspace } from './session';

interface CurrentWorkspace {
  account: Account;
  workspace: Workspace;
  /** Sends this workspace's slug. Start the key of each query that uses it with the slug too. */
  api: PreceptClient;
  canEdit: boolean;
  isOwner: boolean;
  switchTo: (slug: string) => void;
}

const WorkspaceContext = createContext<CurrentWorkspace | null>(null);

const storageKey = (user: string) => `workspace:${user}`;

/** Chooses the workspace that opens when the user next enters the app. */
export function rememberWorkspace(user: string, slug: string): void {
  writeStored(storageKey(user), slug);
}

interface Props {
  account: Account;
  /** Shown in place of the children to a user who is in no workspace. */
  fallback: ReactNode;
  children: ReactNode;
}

export function WorkspaceProvider({ account, fallback, children }: Props) {
  const [chosen, setChosen] = useState(() => readStored(storageKey(account.name)));

  const current = useMemo(() => {
    const { workspaces } = account;
    const workspace = workspaces.find(({ slug }) => slug === chosen) ?? workspaces[0];
    if (!workspace) return null;
    return {
      account,
      workspace,
      api: clientFor(workspace.slug),
      canEdit: workspace.role !== 'viewer',
      isOwner: workspace.role === 'owner',
      switchTo: (slug: string) => {
        rememberWorkspace(account.name, slug);
        setChosen(slug);
      },
    };
  }, [account, chosen]);

  return current ? <WorkspaceContext value={current}>{children}</WorkspaceContext> : fallback;
}

export function useWorkspace(): CurrentWorkspace {
  const current = use(WorkspaceContext);
  if (!current) throw new Error('useWorkspace needs a signed-in page');
  return current;
}
