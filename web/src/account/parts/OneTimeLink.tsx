import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';

import { bodyOf, hasStatus, type Schemas } from '../../../sdk';
import { accountApi } from '../../session/api';
import { Loaded } from '../../ui/Loaded';
import { SignedOutLayout } from '../../ui/SignedOutLayout';
import { useAccountText } from '../locales';

type Preview = Schemas['LinkPreview'];

interface Props {
  purpose: Preview['purpose'];
  children: (token: string, preview: Preview) => ReactNode;
}

/** Shows the page of the link in the address bar, or says that the link is no good. */
export function OneTimeLink({ purpose, children }: Props) {
  const t = useAccountText();
  const token = useLocation().hash.slice(1);
  const query = useQuery({
    queryKey: ['link', token],
    queryFn: () => bodyOf(accountApi.POST('/api/links/preview', { body: { token } })),
    enabled: token !== '',
    staleTime: Infinity,
    gcTime: 0,
  });

  if (!token || hasStatus(query.error, 404) || (query.data && query.data.purpose !== purpose)) {
    return (
      <SignedOutLayout title={t('linkInvalid')} description={t(`${purpose}LinkHint`)}>
        <Button component={Link} to="/sign-in" variant="default" fullWidth>
          {t('goToSignIn')}
        </Button>
      </SignedOutLayout>
    );
  }
  return <Loaded query={query}>{(preview) => children(token, preview)}</Loaded>;
}
