import { useQuery } from '@tanstack/react-query';

import { bodyOf, pageOf, type PreceptClient, type Schemas } from '../../sdk';
import { readAgent } from '../agents/useAgentSource';
import { useWorkspace } from '../session/workspace';

export type Binding = Schemas['Binding'];
/** An agent without a binding holds no text that a template gave it. */
export type FleetAgent = Schemas['PromptCandidate'] & { binding?: Binding };

export function useFleet() {
  const { api, workspace } = useWorkspace();
  return useQuery({
    queryKey: [workspace.slug, 'fleet'],
    queryFn: async (): Promise<FleetAgent[]> => {
      const [agents, bindings] = await Promise.all([
        bodyOf(api.GET('/api/prompt-templates/agents')),
        bodyOf(api.GET('/api/bindings')),
      ]);
      const byAgent = new Map(bindings.map((binding) => [binding.agentId, binding]));
      return agents.map((agent) => ({ ...agent, binding: byAgent.get(agent.id) }));
    },
  });
}

async function templateText(api: PreceptClient, id: string, version: number | undefined) {
  const params = { path: { id }, query: { version } };
  return (await bodyOf(api.GET('/api/prompt-templates/{id}', { params }))).content;
}

/** A deleted template cannot be read, but the agent's own history has what it gave. */
async function rememberedText(api: PreceptClient, { agentId, templateId, version }: Binding) {
  let cursor: number | undefined;
  do {
    const params = { path: { id: agentId }, query: { limit: 20, cursor } };
    const page = await pageOf(api.GET('/api/agents/presets/{id}/versions', { params }));
    const given = page.entries.find(
      (entry) => entry.templateId === templateId && entry.templateVersion === version,
    );
    if (given) return given.systemPrompt;
    cursor = page.nextCursor;
  } while (cursor);
  return null;
}

/** The text that an agent was given, and what is due to it or what it was edited into. */
export function useDrift(binding: Binding) {
  const { api, workspace } = useWorkspace();
  const { agentId, templateId, version, dueVersion, status } = binding;
  return useQuery({
    queryKey: [workspace.slug, 'fleet', 'drift', binding],
    gcTime: 0,
    queryFn: async () => {
      const [before, after] = await Promise.all([
        dueVersion ? templateText(api, templateId, version) : rememberedText(api, binding),
        status === 'behind'
          ? templateText(api, templateId, dueVersion)
          : readAgent(api, agentId).then(({ record }) => record.systemPrompt),
      ]);
      return { before, after };
    },
  });
}
