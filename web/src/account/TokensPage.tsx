import { useShellText } from '../shell/locales';
import { PageHeader } from '../ui/PageHeader';

export default function TokensPage() {
  const t = useShellText();
  return <PageHeader title={t('tokens')} />;
}
