import { SimpleGrid, TagsInput, TextInput } from '@mantine/core';
import type { KeyboardEvent } from 'react';

import { DraftForm } from '../editing/DraftForm';
import { MAX_NAME_LENGTH } from '../text/size';
import { TextEditor } from '../text/TextEditor';
import { Dialog } from '../ui/Dialog';
import { useIsPhone } from '../ui/useIsPhone';
import type { Kind } from './kinds';
import { useLibraryText } from './locales';
import { useItemSource } from './useItemSource';

const MAX_TAGS = 50;

interface Props {
  kind: Kind;
  /** Absent for a new item. */
  id: string | undefined;
  draftName: string;
  onClose: () => void;
}

export default function ItemEditorDialog({ kind, id, draftName, onClose }: Props) {
  const t = useLibraryText();
  const source = useItemSource(kind, id, draftName);

  // Mantine would take Escape before Monaco could close its find bar with it.
  function closeOnEscape(event: KeyboardEvent) {
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) onClose();
  }

  return (
    <Dialog
      title={t(id ? `${kind.id}.edit` : `${kind.id}.new`)}
      size={1120}
      fullScreen={useIsPhone()}
      closeOnClickOutside={false}
      closeOnEscape={false}
      onKeyDown={closeOnEscape}
      onClose={onClose}
    >
      <DraftForm source={source} onClose={onClose}>
        {({ fields, problems, change }, changes) => (
          <>
            <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm" verticalSpacing="xs">
              <TextInput
                label={source.labels.name}
                autoFocus
                data-autofocus
                maxLength={MAX_NAME_LENGTH}
                value={fields.name}
                error={problems.name}
                onChange={({ target }) => change({ name: target.value })}
              />
              <TextInput
                label={source.labels.description}
                value={fields.description}
                onChange={({ target }) => change({ description: target.value })}
              />
              <TagsInput
                label={source.labels.tags}
                maxTags={MAX_TAGS}
                splitChars={[',', '，']}
                value={fields.tags}
                onChange={(tags) => change({ tags })}
              />
            </SimpleGrid>
            <TextEditor
              label={source.labels.content}
              text={fields.content}
              error={problems.content}
              onChange={(content) => change({ content })}
            />
            <TextInput
              label={source.labels.commitMessage}
              placeholder={t('content' in changes ? 'commitMessageHint' : 'commitMessageUnused')}
              disabled={!('content' in changes)}
              value={fields.commitMessage ?? ''}
              onChange={({ target }) => change({ commitMessage: target.value || undefined })}
            />
          </>
        )}
      </DraftForm>
    </Dialog>
  );
}
