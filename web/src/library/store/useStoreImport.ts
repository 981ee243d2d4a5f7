import { useMutation } from '@tanstack/react-query';

import { bodyOf, type Schemas } from '../../../sdk';
import { useRefreshWorkspace } from '../../session/useRefreshWorkspace';
import { useWorkspace } from '../../session/workspace';
import { useNotify } from '../../ui/useNotify';
import { useLibraryText } from '../locales';
import { useScanWarnings } from '../useScanWarnings';

/** Copies an entry of the Store into the workspace. `onImported` replaces the notice of success. */
export function useStoreImport(
  { kind, id, name }: Schemas['ListedStoreEntry'],
  onImported?: (id: string) => void,
) {
  const t = useLibraryText();
  const notify = useNotify();
  const showWarnings = useScanWarnings();
  const { api } = useWorkspace();
  return useMutation({
    mutationFn: () =>
      bodyOf(api.POST('/api/store/{kind}/{id}/import', { params: { path: { kind, id } } })),
    onSuccess: (copy) => {
      if (onImported) onImported(copy.id);
      else notify.success(t('importedName', { name }));
      showWarnings(copy);
    },
    onError: notify.failure,
    onSettled: useRefreshWorkspace(),
  });
}
