import { Radio, Stack, TextInput } from '@mantine/core';

import { bodyOf, type Schemas } from '../../sdk';
import { useWorkspace } from '../session/workspace';
import { Dialog } from '../ui/Dialog';
import { useCommonText } from '../ui/locales';
import { useAccountText } from './locales';
import { Form } from './parts/Form';
import { ExpirySelect, ROLES } from './parts/inputs';

/** In the order of the roles that they match. */
const SCOPES = ['read', 'write', 'admin'] as const;

interface Props {
  onCreated: (secret: string) => void;
  onClose: () => void;
}

export function NewTokenDialog({ onCreated, onClose }: Props) {
  const t = useAccountText();
  const common = useCommonText();
  const { api, workspace } = useWorkspace();
  const allowed = SCOPES.slice(0, ROLES.indexOf(workspace.role) + 1);

  async function create(field: (name: string) => string) {
    const body = {
      name: field('name'),
      scope: field('scope') as Schemas['NewToken']['scope'],
      expiresInDays: Number(field('days')) || undefined,
    };
    onCreated((await bodyOf(api.POST('/api/tokens', { body }))).token);
  }

  return (
    <Dialog title={t('newToken')} onClose={onClose}>
      <Form onSubmit={create} submitLabel={t('createToken')}>
        <TextInput
          name="name"
          label={common('name')}
          placeholder={t('tokenNameExample')}
          maxLength={200}
          required
          withAsterisk={false}
          data-autofocus
        />
        <Radio.Group name="scope" label={t('scope')} defaultValue="read">
          <Stack gap="xs" mt={6}>
            {allowed.map((scope) => (
              <Radio
                key={scope}
                value={scope}
                label={t(`${scope}Scope`)}
                description={t(`${scope}ScopeHint`)}
              />
            ))}
          </Stack>
        </Radio.Group>
        <ExpirySelect days={[7, 30, 90, 365, 0]} initial={90} />
      </Form>
    </Dialog>
  );
}
