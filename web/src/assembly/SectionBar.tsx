import { Group, Stack, Text, Tooltip } from '@mantine/core';
import { Fragment } from 'react';
import { Link } from 'react-router';

import classes from './assembly.module.css';
import { useAssemblyText } from './locales';
import { sectionsOf, sizeOf, type PromptSection } from './sections';
import { originOf } from './sources';
import type { Assembly } from './useAssembly';

function Segment({ section: { id, bytes, stable, source } }: { section: PromptSection }) {
  const t = useAssemblyText();
  const label = `${id}, ${t('bytes', { count: bytes })}`;
  const origin = originOf(source);
  const look = { className: classes.segment, style: { flexGrow: bytes }, 'data-stable': stable };
  return (
    <Tooltip label={label}>
      {/* The list of sections has the same links, so Tab need not stop at each twice. */}
      {origin ? (
        <Link {...look} to={origin.path} aria-label={label} tabIndex={-1} />
      ) : (
        <span {...look} />
      )}
    </Tooltip>
  );
}

function Legend({ stable, text }: { stable: boolean; text: string }) {
  return (
    <Text size="xs" c="dimmed">
      <span className={`${classes.segment} ${classes.swatch}`} data-stable={stable} />
      {text}
    </Text>
  );
}

/** Each section is as wide as it is long. Bars that share a `fullSize` can be compared. */
export function SectionBar({ assembly, fullSize }: { assembly: Assembly; fullSize?: number }) {
  const t = useAssemblyText();
  const size = sizeOf(assembly);
  const cached = assembly.cachePrefixBytes;
  const width = fullSize ? `${(100 * size) / fullSize}%` : undefined;
  return (
    <Stack gap={8}>
      <div className={classes.bar} style={{ width }} role="group" aria-label={t('bar')}>
        {sectionsOf(assembly).map((section, index) => (
          <Fragment key={index}>
            <Segment section={section} />
            {section.endsCache && (
              <span className={classes.boundary} role="img" aria-label={t('boundary')} />
            )}
          </Fragment>
        ))}
      </div>
      <Group gap="2px 16px">
        <Legend stable text={t('cached', { count: cached })} />
        <Legend stable={false} text={t('varying', { count: size - cached })} />
      </Group>
    </Stack>
  );
}
