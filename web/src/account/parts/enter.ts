import { HOME } from '../../session/returnPath';
import type { Session } from '../../session/session';
import { rememberWorkspace } from '../../session/workspace';

/** Loads the app afresh for a new session, leaving no used link in the browser's history. */
export function enter(session: Session, workspace?: string): void {
  if (session.account && workspace) rememberWorkspace(session.account.name, workspace);
  location.replace(HOME);
}
