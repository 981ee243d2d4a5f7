import type { Schemas } from '../../sdk';

type Agent = Schemas['Agent'];
export type Skill = NonNullable<Agent['skills']>[number];

export const BLANK_AGENT = {
  id: '',
  name: '',
  description: '',
  role: '',
  avatarUrl: '',
  runtimeKind: '',
  modelProvider: '',
  modelId: '',
  workingDir: '',
  systemPrompt: '',
  promptMode: '' as NonNullable<Agent['promptMode']> | '',
  outputStyle: '',
  skills: [] as Skill[],
  tools: [] as string[],
  temperature: null as number | null,
  maxTokens: null as number | null,
  enabled: true,
};

export type AgentFields = typeof BLANK_AGENT;

export const FIELD_NAMES = Object.keys(BLANK_AGENT) as (keyof AgentFields)[];

/** The id is left blank: it cannot change, and a copy needs one of its own. */
export function fieldsOf(agent: Agent): AgentFields {
  const entries = FIELD_NAMES.map((name) => [name, agent[name] ?? BLANK_AGENT[name]]);
  return { ...(Object.fromEntries(entries) as AgentFields), id: '' };
}

export function requestOf(changes: Partial<AgentFields>): Schemas['NewAgent'] {
  return { ...changes, promptMode: changes.promptMode || undefined };
}

/** A skill is a name, or an object that another client stored. */
export function skillName(skill: Skill): string {
  if (typeof skill === 'string') return skill;
  return typeof skill.name === 'string' ? skill.name : JSON.stringify(skill);
}

const EXCERPT_LENGTH = 120;

export function firstLineOf(text = ''): string | undefined {
  return text.slice(0, EXCERPT_LENGTH).match(/[^#\s].*/)?.[0];
}
