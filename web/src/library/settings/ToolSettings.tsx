import { Checkbox } from '@mantine/core';

import { VARIANTS } from '../kinds';
import { objectOf, type SettingsProps } from './config';
import { useSettingsText } from './locales';
import { ParametersEditor } from './ParametersEditor';
import { SettingGroup } from './SettingGroup';
import { TextsBySlug } from './TextsBySlug';
import { usePartSlugs } from './usePartSlugs';

export function ToolSettings({ config, change }: SettingsProps) {
  const t = useSettingsText();
  const variants = usePartSlugs(VARIANTS);
  return (
    <>
      <SettingGroup title={t('parameters')} hint={t('parametersHint')}>
        <ParametersEditor
          schema={objectOf(config.parameters)}
          onChange={(parameters) => change({ parameters })}
        />
      </SettingGroup>
      <SettingGroup title={t('wording')} hint={t('wordingHint')}>
        <TextsBySlug
          texts={objectOf(config.wording)}
          slugs={variants}
          addLabel={t('addWording')}
          onChange={(wording) => change({ wording })}
        />
      </SettingGroup>
      <Checkbox
        label={t('needsSubagents')}
        checked={config.needs === 'subagents'}
        onChange={({ target }) => change({ needs: target.checked ? 'subagents' : undefined })}
      />
    </>
  );
}
