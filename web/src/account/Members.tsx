import { Badge } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';

import { bodyOf } from '../../sdk';
import { refreshSession, type Role } from '../session/session';
import { useWorkspace } from '../session/workspace';
import { Loaded } from '../ui/Loaded';
import { useCommonText } from '../ui/locales';
import { NameAvatar } from '../ui/NameAvatar';
import { useNotify } from '../ui/useNotify';
import { useAccountText } from './locales';
import { ConfirmButton } from './parts/ConfirmButton';
import { Fact } from './parts/Fact';
import { RoleSelect } from './parts/inputs';
import { Row, Rows } from './parts/Rows';
import { Section } from './parts/Section';

export function Members() {
  const t = useAccountText();
  const common = useCommonText();
  const notify = useNotify();
  const { api, account, workspace, isOwner } = useWorkspace();
  const members = useQuery({
    queryKey: [workspace.slug, 'members'],
    queryFn: () => bodyOf(api.GET('/api/members')),
  });

  const changeRole = useMutation({
    mutationFn: async ({ name, role }: { name: string; role: Role }) => {
      await api.PUT('/api/members/{name}', { params: { path: { name } }, body: { role } });
      await Promise.all([members.refetch(), refreshSession()]);
      notify.success(t('roleChanged', { name, role: common(role) }));
    },
    onError: notify.failure,
  });

  async function remove(name: string) {
    await api.DELETE('/api/members/{name}', { params: { path: { name } } });
    await members.refetch();
  }

  return (
    <Section title={t('members')} description={t('rolesHint')}>
      <Loaded query={members}>
        {(list) => (
          <Rows label={t('members')}>
            {list.map(({ name, role, disabled, joinedAt }) => (
              <Row
                key={name}
                icon={<NameAvatar name={name} size={30} />}
                title={name}
                badges={
                  <>
                    {name === account.name && <Badge>{t('you')}</Badge>}
                    {disabled && <Badge color="red">{t('disabled')}</Badge>}
                  </>
                }
                details={<Fact label={t('joinedAt')} time={joinedAt} />}
              >
                {isOwner && name !== account.name && (
                  <ConfirmButton
                    label={t('remove')}
                    question={t('removeQuestion', { name })}
                    consequence={t('removeConsequence')}
                    onConfirm={() => remove(name)}
                  />
                )}
                {isOwner ? (
                  <RoleSelect
                    aria-label={t('roleOf', { name })}
                    size="xs"
                    value={role}
                    onChange={(event) =>
                      changeRole.mutate({ name, role: event.target.value as Role })
                    }
                  />
                ) : (
                  <Badge color="gray">{common(role)}</Badge>
                )}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
