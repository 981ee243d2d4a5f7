import { Text } from '@mantine/core';
import { Navigate } from 'react-router';

import { useReturnPath } from '../session/returnPath';
import { setSession, useSession } from '../session/session';
import { SignedOutLayout } from '../ui/SignedOutLayout';
import { useAccountText } from './locales';
import { SignInForm } from './parts/credentialForms';

export default function SignInPage() {
  const t = useAccountText();
  const session = useSession().data;
  const returnPath = useReturnPath();
  if (session?.account) return <Navigate to={returnPath} replace />;
  if (session?.setupNeeded) return <Navigate to="/setup" replace />;
  return (
    <SignedOutLayout title={t('signIn')}>
      <SignInForm submitLabel={t('signIn')} onDone={setSession} />
      <Text size="xs" c="dimmed" mt="md">
        {t('signInHelp')}
      </Text>
    </SignedOutLayout>
  );
}
