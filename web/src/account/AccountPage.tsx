import { useShellText } from '../shell/locales';
import { PageHeader } from '../ui/PageHeader';

export default function AccountPage() {
  const t = useShellText();
  return <PageHeader title={t('account')} />;
}
