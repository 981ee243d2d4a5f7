import { Group, NativeSelect } from '@mantine/core';

import { Section } from '../account/parts/Section';
import type { Item, Kind } from '../library/kinds';
import { useHistoryText } from './locales';
import { useVersions } from './queries';
import { useComparison } from './useComparison';
import { VersionDiff, useVersionName } from './VersionDiff';

export function Comparison({ kind, item }: { kind: Kind; item: Item }) {
  const t = useHistoryText();
  const nameOf = useVersionName();
  const { from, to, compare } = useComparison(item.version);
  const loaded = useVersions(kind, item.id).data?.map(({ version }) => version) ?? [];

  // The versions listed so far, and the first, so that the whole history can be spanned at once.
  function optionsWith(chosen: number) {
    const versions = [...new Set([...loaded, chosen, 1])].sort((a, b) => b - a);
    return versions.map((version) => ({ value: `${version}`, label: nameOf(version) }));
  }

  return (
    <Section title={t('compare')}>
      <Group gap="xs" mb="sm" grow maw={360}>
        <NativeSelect
          size="xs"
          label={t('from')}
          data={optionsWith(from)}
          value={from}
          onChange={({ target }) => compare(Number(target.value), to)}
        />
        <NativeSelect
          size="xs"
          label={t('to')}
          data={optionsWith(to)}
          value={to}
          onChange={({ target }) => compare(from, Number(target.value))}
        />
      </Group>
      <VersionDiff kind={kind} id={item.id} from={from} to={to} />
    </Section>
  );
}
