import { Text } from '@mantine/core';
import { Suspense, lazy } from 'react';

import { LoadingState } from '../ui/states';
import { useEditorText } from './locales';
import classes from './text.module.css';

const Markdown = lazy(() => import('./Markdown'));

export function Preview({ text }: { text: string }) {
  const t = useEditorText();
  return (
    <section className={classes.preview} aria-label={t('preview')} tabIndex={0}>
      <Suspense fallback={<LoadingState />}>
        {text ? (
          <Markdown text={text} />
        ) : (
          <Text size="sm" c="dimmed">
            {t('nothingToPreview')}
          </Text>
        )}
      </Suspense>
    </section>
  );
}
