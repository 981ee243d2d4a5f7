import { useQuery } from '@tanstack/react-query';

import { taggedOf, type PreceptClient } from '../../sdk';
import { changesOf, draftKey } from '../editing/drafts';
import type { Source } from '../editing/source';
import { useWorkspace } from '../session/workspace';
import { useEditorText } from '../text/locales';
import { isTooLarge } from '../text/size';
import { BLANK_AGENT, FIELD_NAMES, fieldsOf, requestOf, type AgentFields } from './agentFields';
import { useAgentText } from './locales';

type AgentSource = Source<AgentFields>;

export async function readAgent(api: PreceptClient, id: string) {
  const { record, etag } = await taggedOf(
    api.GET('/api/agents/presets/{id}', { params: { path: { id } } }),
  );
  return { record: fieldsOf(record), etag };
}

export function useAgent(id: string) {
  const { api, workspace } = useWorkspace();
  return useQuery({ queryKey: [workspace.slug, 'agent', id], queryFn: () => readAgent(api, id) });
}

export function useAgentSource(id: string | undefined): AgentSource {
  const t = useAgentText();
  const editorText = useEditorText();
  const { api, account, workspace } = useWorkspace();
  const labels = Object.fromEntries(FIELD_NAMES.map((name) => [name, t(name)]));

  const existing = (id: string): AgentSource['existing'] => ({
    read: () => readAgent(api, id),
    update: (changes, etag) =>
      api.PUT('/api/agents/presets/{id}', {
        params: { path: { id }, header: { 'If-Match': etag } },
        body: requestOf(changes),
      }),
  });

  return {
    draftKey: draftKey(account.name, workspace.slug, 'agent', id ?? ''),
    labels: labels as AgentSource['labels'],
    blank: BLANK_AGENT,
    create: (fields) =>
      api.POST('/api/agents/presets', { body: requestOf(changesOf(BLANK_AGENT, fields)) }),
    existing: id ? existing(id) : undefined,
    validate: ({ systemPrompt }) =>
      isTooLarge(systemPrompt) ? { systemPrompt: editorText('tooLarge') } : {},
  };
}
