import { useRefreshWorkspace } from '../session/useRefreshWorkspace';
import { useWorkspace } from '../session/workspace';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { useCommonText } from '../ui/locales';
import { useNotify } from '../ui/useNotify';
import type { Kind, ListedItem } from './kinds';
import { useLibraryText } from './locales';

interface Props {
  kind: Kind;
  item: ListedItem;
  onClose: () => void;
}

export function DeleteItemDialog({ kind, item: { id, name }, onClose }: Props) {
  const t = useLibraryText();
  const common = useCommonText();
  const notify = useNotify();
  const { api } = useWorkspace();
  const refresh = useRefreshWorkspace();

  async function remove() {
    await api.DELETE(`${kind.path}/{id}`, { params: { path: { id } } }).finally(refresh);
    notify.success(t('deleted', { name }));
  }

  return (
    <ConfirmDialog
      title={t('deleteTitle', { name })}
      confirmLabel={common('delete')}
      onConfirm={remove}
      onClose={onClose}
    >
      {t(`${kind.id}.deleteHint`)}
    </ConfirmDialog>
  );
}
