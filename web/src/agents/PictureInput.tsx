import { Button, FileButton, Group, Input } from '@mantine/core';
import { useRef } from 'react';

import type { FormState } from '../editing/source';
import { NameAvatar } from '../ui/NameAvatar';
import { useNotify } from '../ui/useNotify';
import type { AgentFields } from './agentFields';
import { useAgentText } from './locales';

const SIZE = 72;

/** The picture's middle square, small enough to be stored in the agent as a data: URL. */
async function thumbnailOf(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const side = Math.min(picture.width, picture.height);
  const [left, top] = [(picture.width - side) / 2, (picture.height - side) / 2];
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, left, top, side, side, 0, 0, SIZE, SIZE);
  return canvas.toDataURL('image/webp');
}

export function PictureInput({ form: { fields, change } }: { form: FormState<AgentFields> }) {
  const t = useAgentText();
  const notify = useNotify();
  const resetPicker = useRef<() => void>(null);

  function choose(file: File | null) {
    if (!file) return;
    resetPicker.current?.();
    thumbnailOf(file).then(
      (avatarUrl) => change({ avatarUrl }),
      () => notify.failure(t('badPicture')),
    );
  }

  return (
    <Input.Wrapper label={t('avatarUrl')} labelElement="div">
      <Group gap="xs" wrap="nowrap">
        <NameAvatar name={fields.name || '?'} url={fields.avatarUrl} size={36} />
        <FileButton accept="image/*" resetRef={resetPicker} onChange={choose}>
          {(props) => (
            <Button {...props} variant="default">
              {t('choosePicture')}
            </Button>
          )}
        </FileButton>
        {fields.avatarUrl && (
          <Button variant="subtle" color="gray" onClick={() => change({ avatarUrl: '' })}>
            {t('removePicture')}
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
