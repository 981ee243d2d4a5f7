import { Text } from '@mantine/core';

import type { Item, Kind } from '../library/kinds';
import { PRODUCTION, versionOfLabel } from '../library/labels';
import { useRefreshWorkspace } from '../session/useRefreshWorkspace';
import { useWorkspace } from '../session/workspace';
import { useNotify } from '../ui/useNotify';
import { FormDialog } from './FormDialog';
import { useHistoryText } from './locales';

interface Props {
  kind: Kind;
  item: Item;
  version: number;
  onClose: () => void;
}

export function RestoreDialog({ kind, item, version, onClose }: Props) {
  const t = useHistoryText();
  const notify = useNotify();
  const refresh = useRefreshWorkspace();
  const { api } = useWorkspace();

  async function restore() {
    const request = { params: { path: { id: item.id } }, body: { version } };
    await api.POST(`${kind.path}/{id}/restore`, request).finally(refresh);
    notify.success(t('restored', { version }));
  }

  return (
    <FormDialog
      title={t('restoreTitle', { version })}
      submitLabel={t('restore')}
      onSubmit={restore}
      onClose={onClose}
    >
      <Text size="sm">{t('restoreHint')}</Text>
      {!versionOfLabel(item, PRODUCTION) && <Text size="sm">{t('restoreGoesLive')}</Text>}
    </FormDialog>
  );
}
