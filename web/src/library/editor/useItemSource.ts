import { bodyOf, hasCode } from '../../../sdk';
import { changesOf, draftKey } from '../../editing/drafts';
import type { Source } from '../../editing/source';
import { useWorkspace } from '../../session/workspace';
import { useTemplateText } from '../../templates/locales';
import { argumentsText, contentText } from '../../templates/partTexts';
import { useCommonText } from '../../ui/locales';
import { BLANK_ITEM, blankOf, fieldsOf, requestOf, type ItemFields } from '../itemFields';
import type { Item, Kind } from '../kinds';
import { useLibraryText } from '../locales';
import { readItem } from '../queries';
import { useScanWarnings } from '../useScanWarnings';
import { useItemEditorText } from './locales';
import { useItemProblems } from './useItemProblems';

interface Options {
  kind: Kind;
  id: string | undefined;
  draftName: string;
  /** Asks whether to change the slug or URI by which these items include this one. */
  confirmGap: (includedBy: Item['includedBy']) => Promise<boolean>;
}

export function useItemSource({ kind, id, draftName, confirmGap }: Options): Source<ItemFields> {
  const t = useItemEditorText();
  const libraryText = useLibraryText();
  const templateText = useTemplateText();
  const common = useCommonText();
  const showWarnings = useScanWarnings();
  const validate = useItemProblems();
  const { api, account, workspace } = useWorkspace();

  const existing = (id: string): Source<ItemFields>['existing'] => ({
    async read() {
      const { record, etag } = await readItem(api, kind, id);
      return { record: fieldsOf(record), etag };
    },
    async update(changes, etag) {
      const put = (force?: boolean) =>
        api.PUT(`${kind.path}/{id}`, {
          params: { path: { id }, query: { force }, header: { 'If-Match': etag } },
          body: requestOf(kind, changes),
        });
      try {
        showWarnings(await bodyOf(put()));
      } catch (error) {
        if (!hasCode(error, 'item_included')) throw error;
        const { record } = await readItem(api, kind, id);
        if (!(await confirmGap(record.includedBy))) throw error;
        showWarnings(await bodyOf(put(true)));
      }
    },
  });

  async function create(fields: ItemFields) {
    const body = { ...requestOf(kind, changesOf(BLANK_ITEM, fields)), name: fields.name };
    showWarnings(await bodyOf(api.POST(kind.path, { body })));
  }

  return {
    draftKey: draftKey(account.name, workspace.slug, kind.id, draftName),
    labels: {
      name: common('name'),
      slug: t('slug'),
      description: common('description'),
      tags: libraryText('tags'),
      uri: t('uri'),
      mimeType: templateText('mimeType'),
      content: libraryText('content'),
      syntax: templateText('syntax'),
      arguments: templateText('arguments'),
      config: templateText('config'),
      commitMessage: libraryText('commitMessage'),
    },
    blank: blankOf(kind),
    notCopied: { slug: '', uri: '' },
    textsOf: (fields) => ({
      content: contentText(fields.content),
      arguments: argumentsText(fields.arguments),
    }),
    create,
    existing: id ? existing(id) : undefined,
    validate,
  };
}
