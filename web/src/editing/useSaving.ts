import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';

import { hasStatus, type Tagged } from '../../sdk';
import { useRefreshWorkspace } from '../session/useRefreshWorkspace';
import { MAX_NAME_LENGTH } from '../text/size';
import { useNotify } from '../ui/useNotify';
import { changesOf, removeDraft, type Draft } from './drafts';
import { useEditingText } from './locales';
import type { Named, Source } from './source';

const ROOM_FOR_SUFFIX = 10;

/** Saves a draft. If someone else saved first, nothing is written and `theirs` is their record. */
export function useSaving<Fields extends Named>(
  source: Source<Fields>,
  draft: Draft<Fields>,
  onSaved: () => void,
) {
  const t = useEditingText();
  const notify = useNotify();
  const refresh = useRefreshWorkspace();
  const [theirs, setTheirs] = useState<Tagged<Fields>>();
  const changes = changesOf(draft.base, draft.fields);

  function finish(name: string) {
    removeDraft(source.draftKey);
    refresh();
    notify.success(t('saved', { name: name.trim() }));
    return true;
  }

  async function create(fields: Fields) {
    await source.create(fields);
    return finish(fields.name);
  }

  async function save(etag: string) {
    if (!source.existing) return create(draft.fields);
    try {
      await source.existing.update(changes, etag);
      return finish(draft.fields.name);
    } catch (error) {
      if (!hasStatus(error, 412)) throw error;
      setTheirs(await source.existing.read());
      return false;
    }
  }

  function saveCopy() {
    const name = [...draft.fields.name].slice(0, MAX_NAME_LENGTH - ROOM_FOR_SUFFIX).join('');
    return create({ ...draft.fields, ...source.notCopied, name: t('copyName', { name }) });
  }

  const request = useMutation({ mutationFn: (write: () => Promise<boolean>) => write() });

  function run(write: () => Promise<boolean>) {
    if (!request.isPending) request.mutate(write, { onSuccess: (saved) => saved && onSaved() });
  }

  return {
    changes,
    theirs,
    error: request.error,
    isPending: request.isPending,
    save: () => run(() => save(theirs?.etag ?? draft.etag)),
    saveCopy: () => run(saveCopy),
    keepEditing: () => setTheirs(undefined),
  };
}

export type Saving<Fields extends Named> = ReturnType<typeof useSaving<Fields>>;
