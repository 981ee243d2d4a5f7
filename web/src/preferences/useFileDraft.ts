import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';

import { hasStatus, type Tagged } from '../../sdk';
import { draftKey, readDraft, removeDraft, writeDraft } from '../editing/drafts';
import { queryClient } from '../session/api';
import { useRefreshWorkspace } from '../session/useRefreshWorkspace';
import { useWorkspace } from '../session/workspace';
import { useNotify } from '../ui/useNotify';
import { usePreferencesText } from './locales';
import { fileKey, readFile, writeFile, type Scope } from './queries';

/** Unsaved edits of a preferences file. They are never saved over a newer file unasked. */
export function useFileDraft(scope: Scope, saved: Tagged<string>) {
  const t = usePreferencesText();
  const notify = useNotify();
  const refresh = useRefreshWorkspace();
  const { api, account, workspace } = useWorkspace();
  const key = draftKey(account.name, workspace.slug, 'preferences', scope);
  const [draft, setDraft] = useState(() => readDraft<string>(key));
  const [hasConflict, setHasConflict] = useState(false);

  function discard() {
    removeDraft(key);
    setDraft(null);
    setHasConflict(false);
  }

  function change(text: string) {
    const next = { base: saved.record, etag: saved.etag, ...draft, fields: text };
    if (text === next.base) return discard();
    writeDraft(key, next);
    setDraft(next);
  }

  async function reload() {
    queryClient.setQueryData(fileKey(workspace.slug, scope), await readFile(api, scope));
  }

  async function write(text: string, etag: string) {
    try {
      const { warnings } = await writeFile(api, scope, text, etag);
      await reload();
      discard();
      notify.success(t('saved'));
      return warnings;
    } catch (error) {
      if (!hasStatus(error, 412)) throw error;
      await reload();
      setHasConflict(true);
      return [];
    }
  }

  const saving = useMutation({
    mutationFn: ({ text, etag }: { text: string; etag: string }) => write(text, etag),
    onSettled: refresh,
  });

  function save() {
    if (!draft || saving.isPending) return;
    saving.mutate({ text: draft.fields, etag: hasConflict ? saved.etag : draft.etag });
  }

  return {
    text: draft?.fields ?? saved.record,
    isDirty: draft !== null,
    hasConflict,
    saving,
    change,
    discard,
    save,
  };
}
