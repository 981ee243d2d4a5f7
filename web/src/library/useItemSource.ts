import { draftKey } from '../editing/drafts';
import type { Source } from '../editing/source';
import { useWorkspace } from '../session/workspace';
import { useEditorText } from '../text/locales';
import { isTooLarge } from '../text/size';
import { useCommonText } from '../ui/locales';
import { BLANK_ITEM, type ItemFields } from './itemFields';
import type { Kind } from './kinds';
import { useLibraryText } from './locales';
import { readItem } from './queries';

export function useItemSource(
  kind: Kind,
  id: string | undefined,
  draftName: string,
): Source<ItemFields> {
  const t = useLibraryText();
  const common = useCommonText();
  const editorText = useEditorText();
  const { api, account, workspace } = useWorkspace();

  const existing = (id: string): Source<ItemFields>['existing'] => ({
    async read() {
      const { record, etag } = await readItem(api, kind, id);
      const { name, description = '', tags, content } = record;
      return { record: { name, description, tags, content }, etag };
    },
    update: (body, etag) =>
      api.PUT(`${kind.path}/{id}`, {
        params: { path: { id }, header: { 'If-Match': etag } },
        body,
      }),
  });

  return {
    draftKey: draftKey(account.name, workspace.slug, kind.id, draftName),
    labels: {
      name: common('name'),
      description: common('description'),
      tags: t('tags'),
      content: t('content'),
      commitMessage: t('commitMessage'),
    },
    blank: BLANK_ITEM,
    create: (body) => api.POST(kind.path, { body }),
    existing: id ? existing(id) : undefined,
    validate({ content }) {
      if (!content) return { content: t('contentRequired') };
      return isTooLarge(content) ? { content: editorText('tooLarge') } : {};
    },
  };
}
