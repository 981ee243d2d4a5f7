import { Group, Text } from '@mantine/core';
import { IconBuildingStore } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';

import { bodyOf, type Schemas } from '../../../sdk';
import { useWorkspace } from '../../session/workspace';
import { Loaded } from '../../ui/Loaded';
import { EmptyState } from '../../ui/states';
import { Card } from '../Card';
import { CardGrid } from '../CardGrid';
import type { Kind } from '../kinds';
import { useLibraryText } from '../locales';
import { NoMatches } from '../NoMatches';
import { PreviewDialog } from '../PreviewDialog';
import { SearchField } from '../SearchField';
import { useLibraryUrl } from '../useLibraryUrl';
import { ImportButton } from './ImportButton';

function EntryDialog({ kind, id, onClose }: { kind: Kind; id: string; onClose: () => void }) {
  const { api, workspace } = useWorkspace();
  const entry = useQuery({
    queryKey: [workspace.slug, kind.id, 'store-entry', id],
    queryFn: () =>
      bodyOf(api.GET('/api/store/{kind}/{id}', { params: { path: { kind: kind.id, id } } })),
  });
  return (
    <PreviewDialog query={entry} onClose={onClose}>
      {entry.data && <ImportButton entry={entry.data} />}
    </PreviewDialog>
  );
}

export function StoreTab({ kind }: { kind: Kind }) {
  const t = useLibraryText();
  const { api, workspace } = useWorkspace();
  const { q } = useLibraryUrl().filters;
  const [previewed, setPreviewed] = useState<string>();
  const store = useQuery({
    queryKey: [workspace.slug, kind.id, 'store', q],
    queryFn: ({ signal }) =>
      bodyOf(api.GET('/api/store', { params: { query: { kind: kind.id, q } }, signal })),
    placeholderData: keepPreviousData,
  });

  const empty = q ? (
    <NoMatches />
  ) : (
    <EmptyState icon={IconBuildingStore} title={t('storeEmpty')} hint={t('storeEmptyHint')} />
  );

  const card = (entry: Schemas['ListedStoreEntry']) => (
    <Card
      name={entry.name}
      summary={entry.description}
      tags={entry.tags}
      onOpen={() => setPreviewed(entry.id)}
    >
      <Text inherit truncate>
        {entry.id}
      </Text>
      <ImportButton entry={entry} compact />
    </Card>
  );

  return (
    <>
      <Group mb="md">
        <SearchField />
      </Group>
      <Loaded query={store}>
        {(entries) => (entries.length > 0 ? <CardGrid entries={entries}>{card}</CardGrid> : empty)}
      </Loaded>
      {previewed && (
        <EntryDialog kind={kind} id={previewed} onClose={() => setPreviewed(undefined)} />
      )}
    </>
  );
}
