import { Button } from '@mantine/core';
import { IconUserPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';

import { bodyOf } from '../../sdk';
import type { Role } from '../session/session';
import { useWorkspace } from '../session/workspace';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/Loaded';
import { useCommonText } from '../ui/locales';
import { useAccountText } from './locales';
import { ConfirmButton } from './parts/ConfirmButton';
import { Fact } from './parts/Fact';
import { Form } from './parts/Form';
import { ExpirySelect, RoleSelect } from './parts/inputs';
import { Row, Rows } from './parts/Rows';
import { Section } from './parts/Section';
import { ShownOnce } from './parts/ShownOnce';

export function Invitations() {
  const t = useAccountText();
  const common = useCommonText();
  const { api, workspace } = useWorkspace();
  const [inviting, setInviting] = useState(false);
  const [url, setUrl] = useState<string>();
  const invites = useQuery({
    queryKey: [workspace.slug, 'invites'],
    queryFn: () => bodyOf(api.GET('/api/invites')),
  });

  async function invite(field: (name: string) => string) {
    const body = { role: field('role') as Role, expiresInDays: Number(field('days')) };
    setUrl((await bodyOf(api.POST('/api/invites', { body }))).url);
    setInviting(false);
    await invites.refetch();
  }

  async function withdraw(id: string) {
    await api.DELETE('/api/invites/{id}', { params: { path: { id } } });
    await invites.refetch();
  }

  const inviteButton = (
    <Button leftSection={<IconUserPlus size={15} />} onClick={() => setInviting(true)}>
      {t('invite')}
    </Button>
  );
  return (
    <Section title={t('invitations')} description={t('invitationsHint')} action={inviteButton}>
      <Loaded query={invites}>
        {(list) =>
          list.length > 0 && (
            <Rows label={t('invitations')}>
              {list.map(({ id, role, invitedBy, expiresAt }) => (
                <Row
                  key={id}
                  title={t('invitationAs', { role: common(role) })}
                  details={
                    <>
                      <span>{invitedBy}</span>
                      <Fact label={t('expiresAt')} time={expiresAt} />
                    </>
                  }
                >
                  <ConfirmButton
                    label={t('withdraw')}
                    question={t('withdrawQuestion')}
                    consequence={t('withdrawConsequence')}
                    onConfirm={() => withdraw(id)}
                  />
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
      {inviting && (
        <Dialog title={t('invite')} onClose={() => setInviting(false)}>
          <Form onSubmit={invite} submitLabel={t('createLink')}>
            <RoleSelect
              name="role"
              label={t('role')}
              description={t('rolesHint')}
              defaultValue="editor"
              data-autofocus
            />
            <ExpirySelect days={[1, 7, 30]} initial={7} />
          </Form>
        </Dialog>
      )}
      {url && (
        <ShownOnce
          title={t('inviteLink')}
          hint={t('inviteLinkShownHint')}
          secret={url}
          onClose={() => setUrl(undefined)}
        />
      )}
    </Section>
  );
}
