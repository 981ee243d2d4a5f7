import { ActionIcon, Badge, Button, Menu } from '@mantine/core';
import { IconDots, IconEye, IconHistory, IconPencil, IconTrash } from '@tabler/icons-react';
import { useRef } from 'react';
import { Link } from 'react-router';

import { useWorkspace } from '../session/workspace';
import { useCommonText } from '../ui/locales';
import { Time } from '../ui/Time';
import { BoundAgents } from './BoundAgents';
import { Card } from './Card';
import { historyPath, type Kind, type ListedItem } from './kinds';
import { useLibraryText } from './locales';
import { ReleaseStatus } from './ReleaseStatus';
import { UpdateMark } from './store/UpdateMark';
import { useLibraryUrl } from './useLibraryUrl';

export type ItemAction = 'apply' | 'preview' | 'delete' | 'update';

interface Props {
  kind: Kind;
  item: ListedItem;
  onAction: (action: ItemAction) => void;
}

/** The start of the text as prose, without Markdown's marks or its title. */
function excerptOf({ preview = '' }: ListedItem): string {
  const lines = preview.split(/[\r\n]+/).map((line) => line.replace(/^\s*(#+|[-*>])\s+/, ''));
  if (preview.startsWith('# ') && lines[1]) lines.shift();
  return lines.join(' ').replace(/\*\*|`/g, '');
}

function ItemMenu({ kind, item, onAction, onEdit }: Props & { onEdit: () => void }) {
  const t = useLibraryText();
  const common = useCommonText();
  const { canEdit } = useWorkspace();
  const button = useRef<HTMLButtonElement>(null);
  // A dialog gives focus back to where it was, and by then the menu's entries are gone.
  const choose = (action: () => void) => () => {
    button.current?.focus();
    action();
  };
  return (
    <Menu
      position="bottom-end"
      width={170}
      returnFocus={false}
      onDismiss={() => button.current?.focus()}
    >
      <Menu.Target ref={button}>
        <ActionIcon
          variant="subtle"
          color="gray"
          mr={-6}
          aria-label={t('actions', { name: item.name })}
        >
          <IconDots size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {canEdit && (
          <Menu.Item leftSection={<IconPencil size={15} />} onClick={choose(onEdit)}>
            {common('edit')}
          </Menu.Item>
        )}
        <Menu.Item leftSection={<IconEye size={15} />} onClick={choose(() => onAction('preview'))}>
          {t('preview')}
        </Menu.Item>
        <Menu.Item
          component={Link}
          to={historyPath(kind, item.id)}
          leftSection={<IconHistory size={15} />}
        >
          {t('history')}
        </Menu.Item>
        {canEdit && (
          <>
            <Menu.Divider />
            <Menu.Item
              color="red"
              leftSection={<IconTrash size={15} />}
              onClick={choose(() => onAction('delete'))}
            >
              {common('delete')}
            </Menu.Item>
          </>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}

export function ItemCard({ kind, item, hasUpdate, onAction }: Props & { hasUpdate: boolean }) {
  const t = useLibraryText();
  const { canEdit } = useWorkspace();
  const { update } = useLibraryUrl();
  const open = () => update({ item: item.id });
  const corner = (
    <>
      {hasUpdate && <UpdateMark onOpen={() => onAction('update')} />}
      {item.storeId && !hasUpdate && <Badge flex="none">{t('store')}</Badge>}
      <ItemMenu kind={kind} item={item} onAction={onAction} onEdit={open} />
    </>
  );
  return (
    <Card
      name={item.name}
      summary={excerptOf(item)}
      tags={item.tags}
      corner={corner}
      status={<ReleaseStatus item={item} />}
      onOpen={open}
      onTag={(tag) => update({ tag })}
    >
      {item.boundAgents.length > 0 ? (
        <BoundAgents agents={item.boundAgents} />
      ) : (
        <span>
          {t('updated')} <Time value={item.updatedAt} />
        </span>
      )}
      {canEdit && (
        <Button variant="default" size="xs" flex="none" onClick={() => onAction('apply')}>
          {t('apply')}
        </Button>
      )}
    </Card>
  );
}
