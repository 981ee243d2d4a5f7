import { Anchor, Stack, Text } from '@mantine/core';

import { byteCount } from './base64';
import { useTemplateText } from './locales';
import classes from './templates.module.css';

const IMAGE_TYPE = /^image\/[\w.+-]+$/;

interface Props {
  base64: string;
  mimeType: string | undefined;
  name: string;
}

/** Shows an image. Any file can be downloaded, but never opens as a page. */
export function BinaryView({ base64, mimeType = '', name }: Props) {
  const t = useTemplateText();
  return (
    <Stack gap={6} align="flex-start">
      {IMAGE_TYPE.test(mimeType) && (
        <img className={classes.image} src={`data:${mimeType};base64,${base64}`} alt={name} />
      )}
      <Text size="xs" c="dimmed">
        {mimeType && `${mimeType} · `}
        {t('bytes', { count: byteCount(base64) })}
        {' · '}
        <Anchor
          inherit
          underline="always"
          href={`data:application/octet-stream;base64,${base64}`}
          download={name}
        >
          {t('download')}
        </Anchor>
      </Text>
    </Stack>
  );
}
