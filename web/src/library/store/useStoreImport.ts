import { useMutation } from '@tanstack/react-query';

import { bodyOf, type Schemas } from '../../../sdk';
import { useRefreshWorkspace } from '../../session/useRefreshWorkspace';
import { useWorkspace } from '../../session/workspace';
import { useNotify } from '../../ui/useNotify';
import { useLibraryText } from '../locales';

/** Copies an entry of the Store into the workspace. */
export function useStoreImport(
  { kind, id, name }: Schemas['ListedStoreEntry'],
  onImported?: (id: string) => void,
) {
  const t = useLibraryText();
  const notify = useNotify();
  const { api } = useWorkspace();
  return useMutation({
    mutationFn: () =>
      bodyOf(api.POST('/api/store/{kind}/{id}/import', { params: { path: { kind, id } } })),
    onSuccess: (copy) => {
      notify.success(t('importedName', { name }));
      copy.warnings?.forEach(notify.warning);
      onImported?.(copy.id);
    },
    onError: notify.failure,
    onSettled: useRefreshWorkspace(),
  });
}
