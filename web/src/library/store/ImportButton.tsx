import { Button, Group } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';

import type { Schemas } from '../../../sdk';
import { useRefreshWorkspace } from '../../session/useRefreshWorkspace';
import { useWorkspace } from '../../session/workspace';
import { useNotify } from '../../ui/useNotify';
import { useLibraryText } from '../locales';

interface Props {
  entry: Schemas['ListedStoreEntry'];
  compact?: boolean;
}

export function ImportButton({ entry: { kind, id, name, imported }, compact = false }: Props) {
  const t = useLibraryText();
  const notify = useNotify();
  const { api, canEdit } = useWorkspace();
  const copy = useMutation({
    mutationFn: () => api.POST('/api/store/{kind}/{id}/import', { params: { path: { kind, id } } }),
    onSuccess: () => notify.success(t('importedName', { name })),
    onError: notify.failure,
    onSettled: useRefreshWorkspace(),
  });

  if (imported) {
    return (
      <Group gap={4} fz="xs" fw={500} flex="none" c="var(--mantine-color-green-text)">
        <IconCheck size={15} />
        {t('imported')}
      </Group>
    );
  }
  if (!canEdit) return null;
  return (
    <Button
      variant={compact ? 'default' : 'filled'}
      size={compact ? 'xs' : 'sm'}
      flex="none"
      loading={copy.isPending}
      onClick={() => copy.mutate()}
    >
      {t('import')}
    </Button>
  );
}
