import { partnersOf, type Sides } from '@turnstone/contracts';
import { useFormatter, useTranslations } from 'next-intl';

export const hasPartners = (sides: Sides) => sides.some((side) => side.length > 1);

/** Whether it matters who sits with whom: not where all play alone, or all together. */
export const hasRivalPartners = (sides: Sides) => sides.length > 1 && hasPartners(sides);

/** Such as "Ann and Cy", for each side. */
export function useSideNames(sides: Sides, names: string[]): string[] {
  const format = useFormatter();
  return sides.map((side) => format.list(side.map((seat) => names[seat] ?? '')));
}

/** Gives "with Cy" for a seat that has a partner against others. */
export function usePartnerText(sides: Sides, names: string[]): (seat: number) => string | false {
  const t = useTranslations('seat');
  const format = useFormatter();
  return (seat) => {
    const partners = partnersOf(sides, seat).map((partner) => names[partner] ?? '');
    return sides.length > 1 && partners.length > 0 && t('with', { names: format.list(partners) });
  };
}
