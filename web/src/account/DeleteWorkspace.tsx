import { Button, Text, TextInput } from '@mantine/core';
import { useState } from 'react';

import { useWorkspace } from '../session/workspace';
import { Dialog } from '../ui/Dialog';
import { useAccountText } from './locales';
import { Form } from './parts/Form';
import { Section } from './parts/Section';

export function DeleteWorkspace({ onDeleted }: { onDeleted: () => Promise<void> }) {
  const t = useAccountText();
  const { api, workspace } = useWorkspace();
  const [typed, setTyped] = useState<string>();

  async function remove() {
    await api.DELETE('/api/workspace', { params: { query: { confirm: workspace.slug } } });
    await onDeleted();
  }

  const button = (
    <Button variant="light" color="red" size="xs" onClick={() => setTyped('')}>
      {t('deleteWorkspace')}
    </Button>
  );
  return (
    <>
      <Section title={t('deleteWorkspace')} description={t('deleteConsequence')} action={button} />
      {typed !== undefined && (
        <Dialog
          title={t('deleteQuestion', { name: workspace.name })}
          onClose={() => setTyped(undefined)}
        >
          <Form
            onSubmit={remove}
            submitLabel={t('deleteForGood')}
            danger
            disabled={typed !== workspace.slug}
          >
            <Text size="sm">{t('deleteConsequence')}</Text>
            <TextInput
              label={t('typeToConfirm', { slug: workspace.slug })}
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
              autoCapitalize="none"
              data-autofocus
            />
          </Form>
        </Dialog>
      )}
    </>
  );
}
