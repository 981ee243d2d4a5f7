import { Divider } from '@mantine/core';

import { useAccountText } from '../locales';
import { leaveForProvider, useSingleSignOn } from '../singleSignOn';
import { Form } from './Form';

/** Stands above a form that takes a password. Nothing, on a server without single sign-on. */
export function SingleSignOnButton({ returnPath }: { returnPath: string }) {
  const t = useAccountText();
  if (!useSingleSignOn().data?.enabled) return null;
  return (
    <>
      <Form
        onSubmit={() => leaveForProvider('start', returnPath)}
        submitLabel={t('continueWithSso')}
        wide
      />
      <Divider label={t('orWithPassword')} my="lg" />
    </>
  );
}
