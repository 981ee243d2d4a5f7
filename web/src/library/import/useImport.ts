import { useEffect, useRef, useState } from 'react';

import { draftKey, writeDraft } from '../../editing/drafts';
import { useErrorMessage } from '../../errors/useErrorMessage';
import { useRefreshWorkspace } from '../../session/useRefreshWorkspace';
import { useWorkspace } from '../../session/workspace';
import { useNotify } from '../../ui/useNotify';
import { blankOf, requestOf } from '../itemFields';
import type { Kind } from '../kinds';
import { useLibraryUrl } from '../useLibraryUrl';
import { RefusedFile } from './decode';
import { useImportText } from './locales';
import { readAnyFile } from './readAnyFile';
import { readFile } from './readFile';

export interface FileResult {
  file: string;
  status: 'waiting' | 'created' | 'failed';
  note?: string;
}

/** One file opens in the editor. Several are created in turn, with a result for each. */
export function useImport(kind: Kind) {
  const t = useImportText();
  const messageOf = useErrorMessage();
  const notify = useNotify();
  const refresh = useRefreshWorkspace();
  const { api, account, workspace } = useWorkspace();
  const { update } = useLibraryUrl();
  const [results, setResults] = useState<FileResult[]>();
  const batch = useRef<AbortController>(null);
  useEffect(() => () => batch.current?.abort(), []);

  const reasonOf = (error: unknown) =>
    error instanceof RefusedFile ? t(error.reason) : messageOf(error);

  async function read(file: File) {
    return kind.isFile
      ? { ...(await readAnyFile(file)), guessedEncoding: undefined }
      : readFile(file);
  }

  async function openInEditor(file: File) {
    try {
      const { guessedEncoding, ...fields } = await read(file);
      const base = blankOf(kind);
      const draft = { fields: { ...base, ...fields }, base, etag: '' };
      writeDraft(draftKey(account.name, workspace.slug, kind.id, 'file'), draft);
      update({ new: 'file', tab: null });
      if (guessedEncoding) notify.warning(t('guessed', { encoding: guessedEncoding }));
    } catch (error) {
      notify.failure(t('refused', { file: file.name, reason: reasonOf(error) }));
    }
  }

  async function create(file: File): Promise<FileResult> {
    try {
      const { guessedEncoding, ...fields } = await read(file);
      const syntax = kind.defaultSyntax === 'plain' ? undefined : kind.defaultSyntax;
      const body = { ...requestOf(kind, fields), name: fields.name, syntax };
      const { data } = await api.POST(kind.path, { body });
      const guess = guessedEncoding ? [t('guessed', { encoding: guessedEncoding })] : [];
      const note = [...guess, ...(data?.warnings ?? [])].join(' ') || undefined;
      return { file: file.name, status: 'created', note };
    } catch (error) {
      return { file: file.name, status: 'failed', note: reasonOf(error) };
    }
  }

  async function createAll(files: File[]) {
    batch.current = new AbortController();
    const { signal } = batch.current;
    update({ tab: null }, { replace: true });
    setResults(files.map((file) => ({ file: file.name, status: 'waiting' })));
    for (const [index, file] of files.entries()) {
      const result = await create(file);
      if (signal.aborted) break;
      setResults((earlier) => earlier?.with(index, result));
    }
    refresh();
  }

  return {
    results,
    start: (files: File[]) => {
      if (files.length > 1) void createAll(files);
      else if (files[0]) void openInEditor(files[0]);
    },
    close: () => {
      batch.current?.abort();
      setResults(undefined);
    },
  };
}
