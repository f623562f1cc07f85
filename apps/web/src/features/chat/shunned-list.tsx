import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { About, PagedList, Section } from '../../components';
import { api } from '../../data';

const load = async () => ({ rows: (await api('GET /api/me/shunned')).shunned, next: null });

export function ShunnedList() {
  const t = useTranslations('conduct');
  return (
    <Section title={t('listTitle')}>
      <PagedList load={load} empty={t('nobody')}>
        {({ player: { id, name }, how }, act) => (
          <>
            <About note={t(`stances.${how}`)}>{name}</About>
            <Button
              onClick={() =>
                act(() => api('DELETE /api/me/shunned/:player', { params: { player: id } }))
              }
            >
              {t(`lift.${how}`)}
            </Button>
          </>
        )}
      </PagedList>
    </Section>
  );
}
