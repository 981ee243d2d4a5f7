import { useQuery } from '@tanstack/react-query';

import { bodyOf } from '../../../sdk';
import { useWorkspace } from '../../session/workspace';
import { VARIANTS } from '../kinds';
import { PRODUCTION, versionOfLabel } from '../labels';
import { useAllItems } from '../queries';
import { textOf, type Config } from './config';

export const BASE_VARIANT = 'generic';

/** The settings of a variant, laid over those of all that it extends. */
export function useInheritedConfig(parent: string, knownSlugs: string[]): Config {
  const { api, workspace } = useWorkspace();
  const own = useAllItems(VARIANTS);

  async function readConfig(id: string): Promise<Config> {
    const item = own.find(({ slug }) => slug === id);
    if (!item) {
      const params = { path: { kind: VARIANTS.id, id } };
      return (await bodyOf(api.GET('/api/store/{kind}/{id}', { params }))).config ?? {};
    }
    const params = { path: { id }, query: { version: versionOfLabel(item, PRODUCTION) } };
    return (await bodyOf(api.GET('/api/variants/{id}', { params }))).config ?? {};
  }

  async function readChain() {
    const unread = new Set(knownSlugs);
    let inherited: Config = {};
    let slug = parent;
    while (unread.delete(slug)) {
      const config = await readConfig(slug);
      inherited = { ...config, ...inherited };
      slug = textOf(config.extends) || BASE_VARIANT;
    }
    return inherited;
  }

  const queryKey = [workspace.slug, VARIANTS.id, 'inherited', parent, knownSlugs, own];
  return useQuery({ queryKey, queryFn: readChain }).data ?? {};
}
