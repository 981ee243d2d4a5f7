import { Navigate, useLocation } from 'react-router';

import { signInPath } from '../session/returnPath';
import { useSession } from '../session/session';
import { WorkspaceProvider } from '../session/workspace';
import { Loaded } from '../ui/Loaded';
import { SignedOutLayout } from '../ui/SignedOutLayout';
import { useShellText } from './locales';
import { Shell } from './Shell';

/** Shows the app to a signed-in user, and sends anyone else to sign in and come back. */
export function SignedIn() {
  const t = useShellText();
  const { pathname, search } = useLocation();
  const noWorkspace = (
    <SignedOutLayout title={t('noWorkspace')} description={t('noWorkspaceHint')} />
  );
  return (
    <Loaded query={useSession()}>
      {({ account, setupNeeded }) =>
        account ? (
          <WorkspaceProvider key={account.name} account={account} fallback={noWorkspace}>
            <Shell />
          </WorkspaceProvider>
        ) : (
          <Navigate to={setupNeeded ? '/setup' : signInPath(pathname + search)} replace />
        )
      }
    </Loaded>
  );
}
