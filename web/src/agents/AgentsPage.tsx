import { Button, Stack } from '@mantine/core';
import { IconPlus, IconRobot } from '@tabler/icons-react';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';

import { pageOf, type Schemas } from '../../sdk';
import { useRefreshWorkspace } from '../session/useRefreshWorkspace';
import { useWorkspace } from '../session/workspace';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { Loaded } from '../ui/Loaded';
import { useCommonText } from '../ui/locales';
import { PageHeader } from '../ui/PageHeader';
import { EmptyState, ErrorAlert } from '../ui/states';
import { useNotify } from '../ui/useNotify';
import { AgentTable } from './AgentTable';
import { useAgentText } from './locales';

const PAGE_SIZE = 100;

function useAgents() {
  const { api, workspace } = useWorkspace();
  return useInfiniteQuery({
    queryKey: [workspace.slug, 'agents'],
    queryFn: ({ pageParam: cursor }) =>
      pageOf(api.GET('/api/agents/presets', { params: { query: { limit: PAGE_SIZE, cursor } } })),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.entries),
  });
}

function DeleteAgentDialog({
  agent: { id, name },
  onClose,
}: {
  agent: Schemas['Agent'];
  onClose: () => void;
}) {
  const t = useAgentText();
  const common = useCommonText();
  const notify = useNotify();
  const { api } = useWorkspace();
  const refresh = useRefreshWorkspace();

  async function remove() {
    await api.DELETE('/api/agents/presets/{id}', { params: { path: { id } } }).finally(refresh);
    notify.success(t('deleted', { name }));
  }

  return (
    <ConfirmDialog
      title={t('deleteTitle', { name })}
      confirmLabel={common('delete')}
      onConfirm={remove}
      onClose={onClose}
    >
      {t('deleteHint')}
    </ConfirmDialog>
  );
}

export default function AgentsPage() {
  const t = useAgentText();
  const { canEdit } = useWorkspace();
  const list = useAgents();
  const [toDelete, setToDelete] = useState<Schemas['Agent']>();
  const emptyHint = t(canEdit ? 'emptyHint' : 'emptyViewerHint');
  return (
    <>
      <PageHeader title={t('title')} description={t('about')}>
        {canEdit && (
          <Button component={Link} to="/settings/agents/new" leftSection={<IconPlus size={15} />}>
            {t('new')}
          </Button>
        )}
      </PageHeader>
      <Loaded query={list}>
        {(agents) =>
          agents.length === 0 ? (
            <EmptyState icon={IconRobot} title={t('empty')} hint={emptyHint} />
          ) : (
            <Stack>
              <AgentTable agents={agents} onDelete={setToDelete} />
              <ErrorAlert error={list.error} />
              {list.hasNextPage && (
                <Button
                  variant="default"
                  mx="auto"
                  loading={list.isFetchingNextPage}
                  onClick={() => void list.fetchNextPage()}
                >
                  {t('showMore')}
                </Button>
              )}
            </Stack>
          )
        }
      </Loaded>
      {toDelete && <DeleteAgentDialog agent={toDelete} onClose={() => setToDelete(undefined)} />}
    </>
  );
}
