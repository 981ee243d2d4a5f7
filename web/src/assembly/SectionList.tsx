import { Anchor, Divider } from '@mantine/core';
import { Fragment } from 'react';
import { Link } from 'react-router';

import frames from '../text/text.module.css';
import classes from './assembly.module.css';
import { Disclosure } from './Disclosure';
import { useAssemblyText } from './locales';
import { sectionsOf } from './sections';
import { originOf } from './sources';
import type { Assembly } from './useAssembly';

function SourceLink({ source }: { source: string }) {
  const t = useAssemblyText();
  const origin = originOf(source);
  if (!origin) return null;
  const { type, path, slug = '', version = '' } = origin;
  return (
    <Anchor component={Link} to={path} size="xs" truncate className={classes.source}>
      {t(`source.${type}`, { slug, version })}
    </Anchor>
  );
}

export function SectionList({ assembly }: { assembly: Assembly }) {
  const t = useAssemblyText();
  return (
    <div className={frames.frame}>
      {sectionsOf(assembly).map(({ id, bytes, source, text, endsCache }) => (
        <Fragment key={`${id} ${source}`}>
          <Disclosure
            title={id}
            detail={t('bytes', { count: bytes })}
            link={<SourceLink source={source} />}
            text={text}
          />
          {endsCache && <Divider variant="dashed" size="sm" label={t('boundary')} />}
        </Fragment>
      ))}
    </div>
  );
}
