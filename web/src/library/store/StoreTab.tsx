import { Group, Text } from '@mantine/core';
import { IconBuildingStore } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Suspense, lazy, useState } from 'react';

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
import { useStore } from '../queries';
import { SearchField } from '../SearchField';
import { useLibraryUrl } from '../useLibraryUrl';
import { ImportButton } from './ImportButton';
import { UpdateMark } from './UpdateMark';

const UpdateDialog = lazy(() => import('./UpdateDialog'));

const CARD_HEIGHT = 176;

type Entry = Schemas['ListedStoreEntry'];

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
  const { q } = useLibraryUrl().filters;
  const [previewed, setPreviewed] = useState<string>();
  const [updating, setUpdating] = useState<Entry>();
  const store = useStore(kind, q);

  const empty = q ? (
    <NoMatches />
  ) : (
    <EmptyState icon={IconBuildingStore} title={t('storeEmpty')} hint={t('storeEmptyHint')} />
  );

  const card = (entry: Entry) => (
    <Card
      name={entry.name}
      summary={entry.description}
      tags={entry.tags}
      corner={entry.updateAvailable && <UpdateMark onOpen={() => setUpdating(entry)} />}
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
        {(entries) =>
          entries.length > 0 ? (
            <CardGrid entries={entries} cardHeight={CARD_HEIGHT}>
              {card}
            </CardGrid>
          ) : (
            empty
          )
        }
      </Loaded>
      <Suspense>
        {updating?.copyId && (
          <UpdateDialog
            kind={kind}
            id={updating.copyId}
            name={updating.name}
            onClose={() => setUpdating(undefined)}
          />
        )}
      </Suspense>
      {previewed && (
        <EntryDialog kind={kind} id={previewed} onClose={() => setPreviewed(undefined)} />
      )}
    </>
  );
}
