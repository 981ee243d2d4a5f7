import { TextInput } from '@mantine/core';
import { useDebouncedCallback, useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';

import classes from './library.module.css';
import { useLibraryText } from './locales';
import { useLibraryUrl } from './useLibraryUrl';

export function SearchField() {
  const t = useLibraryText();
  const { filters, update } = useLibraryUrl();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(filters.q ?? '');
  const search = useDebouncedCallback((q: string) => update({ q }, { replace: true }), 120);

  // The URL trails the typing, so it only leads while nobody types.
  useEffect(() => {
    if (document.activeElement !== input.current) setText(filters.q ?? '');
  }, [filters.q]);

  function focusUnlessCovered() {
    if (!document.querySelector('[aria-modal]')) input.current?.focus();
  }
  useHotkeys([
    ['/', focusUnlessCovered],
    ['shift+/', focusUnlessCovered],
  ]);

  return (
    <TextInput
      ref={input}
      type="search"
      className={classes.search}
      aria-label={t('search')}
      placeholder={t('search')}
      leftSection={<IconSearch size={15} />}
      maxLength={200}
      value={text}
      onChange={({ target }) => {
        setText(target.value);
        search(target.value);
      }}
    />
  );
}
