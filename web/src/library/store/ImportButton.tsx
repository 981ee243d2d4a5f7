import { Button, Group } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';

import type { Schemas } from '../../../sdk';
import { useWorkspace } from '../../session/workspace';
import { useLibraryText } from '../locales';
import { useStoreImport } from './useStoreImport';

interface Props {
  entry: Schemas['ListedStoreEntry'];
  compact?: boolean;
}

export function ImportButton({ entry, compact = false }: Props) {
  const t = useLibraryText();
  const { canEdit } = useWorkspace();
  const copy = useStoreImport(entry);

  if (entry.imported) {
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
