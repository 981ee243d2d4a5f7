import { useLocation } from 'react-router';

import { useSession } from '../session/session';
import { SignedOutLayout } from '../ui/SignedOutLayout';
import { useAccountText } from './locales';
import { SignUpForm } from './parts/credentialForms';
import { OneTimeLink } from './parts/OneTimeLink';

export default function SetupPage() {
  const t = useAccountText();
  const { hash } = useLocation();
  const session = useSession().data;
  if (!hash && session?.setupNeeded !== false) {
    return <SignedOutLayout title={t('welcome')} description={t('setupNeedsLink')} />;
  }
  // A team comes next, since a personal workspace cannot be shared.
  const goOn = () => location.replace('/workspaces/new');
  return (
    <OneTimeLink purpose="setup">
      {(token) => (
        <SignedOutLayout title={t('welcome')} description={t('setupHint')}>
          <SignUpForm token={token} submitLabel={t('createAccount')} onDone={goOn} />
        </SignedOutLayout>
      )}
    </OneTimeLink>
  );
}
