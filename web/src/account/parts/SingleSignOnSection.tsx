import { useLocation } from 'react-router';

import { useAccountText } from '../locales';
import { leaveForProvider, useSingleSignOn } from '../singleSignOn';
import { Form } from './Form';
import { Section } from './Section';

/** Nothing, on a server without single sign-on. */
export function SingleSignOnSection() {
  const t = useAccountText();
  const { pathname } = useLocation();
  const sso = useSingleSignOn().data;
  if (!sso?.enabled) return null;
  const email = sso.linkedEmail;
  return (
    <Section title={t('sso')} description={email ? t('ssoLinked', { email }) : t('ssoLinkHint')}>
      <Form
        onSubmit={() => leaveForProvider('link', pathname)}
        submitLabel={t(email ? 'ssoRelink' : 'ssoLink')}
      />
    </Section>
  );
}
