import { Checkbox, Code } from '@mantine/core';

import { OrderedEntries } from '../editor/OrderedEntries';
import { AddChoice } from './AddChoice';
import { textsOf } from './config';
import { useSettingsText } from './locales';

interface Props {
  /** Undefined while the list is inherited, which an empty one is not. */
  value: unknown;
  /** What the list starts as when it is no longer inherited. */
  inherited: string[];
  slugs: string[];
  addLabel: string;
  onChange: (list: string[] | undefined) => void;
}

/** A variant's components or tools, in their order. */
export function SlugList({ value, inherited, slugs, addLabel, onChange }: Props) {
  const t = useSettingsText();
  const list = textsOf(value);
  // Tools are listed by name, which is the slug in another case.
  const unused = slugs.filter((slug) => !list.some((each) => each.toLowerCase() === slug));
  return (
    <>
      <Checkbox
        label={t('inherit')}
        description={value === undefined && inherited.join(', ')}
        checked={value === undefined}
        onChange={({ target }) => onChange(target.checked ? undefined : inherited)}
      />
      {value !== undefined && (
        <>
          <OrderedEntries
            inline
            entries={list}
            titleOf={(number) => list[number - 1]!}
            onChange={onChange}
          >
            {(slug) => (
              <Code flex={1} py={4}>
                {slug}
              </Code>
            )}
          </OrderedEntries>
          <AddChoice
            label={addLabel}
            choices={unused}
            onAdd={(slug) => onChange([...list, slug])}
          />
        </>
      )}
    </>
  );
}
