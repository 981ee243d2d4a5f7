import { Group, SegmentedControl, Select, Text } from '@mantine/core';
import { useState } from 'react';

import { canBeApplied, type AppliedKind, type Kind, type ListedItem } from './kinds';
import classes from './library.module.css';
import { useLibraryText } from './locales';
import { useCandidates, useItems } from './queries';
import { SearchField } from './SearchField';
import { useLibraryUrl } from './useLibraryUrl';

const MAX_OPTIONS = 100;

function AgentFilter({ kind }: { kind: AppliedKind }) {
  const t = useLibraryText();
  const { filters, update } = useLibraryUrl();
  const agents = useCandidates(kind).data ?? [];
  const options = agents.map(({ id, name }) => ({ value: id, label: name }));
  if (filters.agentId && !agents.some(({ id }) => id === filters.agentId)) {
    options.push({ value: filters.agentId, label: filters.agentId });
  }
  return (
    <Select
      className={classes.filter}
      aria-label={t('agentFilter')}
      placeholder={t('anyAgent')}
      nothingFoundMessage={t('noAgents')}
      searchable
      clearable
      limit={MAX_OPTIONS}
      data={options}
      value={filters.agentId ?? null}
      onChange={(agentId) => update({ agentId })}
    />
  );
}

/** Offers the tags of the items loaded so far, and whatever is typed. */
function TagFilter({ kind, shown }: { kind: Kind; shown: ListedItem[] }) {
  const t = useLibraryText();
  const { filters, update } = useLibraryUrl();
  const [typed, setTyped] = useState('');
  const unfiltered = useItems(kind, {}).data?.items ?? [];
  const known = new Set([...unfiltered, ...shown].flatMap((item) => item.tags));
  const options = new Set([...[...known].sort(), filters.tag ?? '', typed.trim()]);
  options.delete('');
  return (
    <Select
      className={classes.filter}
      aria-label={t('tagFilter')}
      placeholder={t('anyTag')}
      nothingFoundMessage={t('typeTag')}
      searchable
      clearable
      limit={MAX_OPTIONS}
      data={[...options]}
      value={filters.tag ?? null}
      onSearchChange={setTyped}
      onChange={(tag) => update({ tag })}
    />
  );
}

interface Props {
  kind: Kind;
  list: { items: ListedItem[]; total: number } | undefined;
}

export function FilterBar({ kind, list }: Props) {
  const t = useLibraryText();
  const { filters, update } = useLibraryUrl();
  return (
    <Group gap="xs" mb="md">
      <SearchField />
      {canBeApplied(kind) && <AgentFilter kind={kind} />}
      <TagFilter kind={kind} shown={list?.items ?? []} />
      <SegmentedControl
        aria-label={t('source')}
        data={[
          { value: 'all', label: t('all') },
          { value: 'custom', label: t('custom') },
          { value: 'store', label: t('fromStore') },
        ]}
        value={filters.source ?? 'all'}
        onChange={(source) => update({ source: source === 'all' ? null : source })}
      />
      <Text size="xs" c="dimmed" ml="auto" role="status">
        {list && t(`${kind.id}.count`, { count: list.total })}
      </Text>
    </Group>
  );
}
