import type { PageFacts } from '@turnstone/contracts';
import type { Locale } from '@turnstone/ui';

/** No page shows these, so they are in no catalogue. The French and German are model-made. */
const descriptions: Record<Locale, Record<'site' | 'table' | 'event', string>> = {
  en: {
    site: 'Play board and card games with us.',
    table: 'Take a seat, or watch the game.',
    event: 'Join in, or follow the standings.',
  },
  fr: {
    site: 'Venez jouer avec nous à des jeux de plateau et de cartes.',
    table: 'Prenez place, ou regardez la partie.',
    event: 'Inscrivez-vous, ou suivez le classement.',
  },
  de: {
    site: 'Spiel mit uns Brett- und Kartenspiele.',
    table: 'Setz dich dazu oder schau zu.',
    event: 'Mach mit oder verfolge den Stand.',
  },
};

const OWN_PICTURE = { url: '/icon-512.png', width: 512, height: 512 };

/**
 * The Open Graph tags by which a link unfurls in a chat app. Next's own metadata would reach the
 * crawlers that it doesn't know only after the head. There is no `og:url`, which would drop an invite.
 */
export function LinkPreview({ club, origin, subject, locale }: PageFacts & { locale: Locale }) {
  const { url, width, height } = club.logo ?? OWN_PICTURE;
  const title = [subject?.kind === 'event' && subject.name, subject?.game, club.name];
  const welcome = subject ? '' : club.welcome;
  const tags = {
    type: 'website',
    site_name: club.name,
    title: title.filter(Boolean).join(' · '),
    description: welcome || descriptions[locale][subject?.kind ?? 'site'],
    image: origin + url,
    'image:width': String(width),
    'image:height': String(height),
  };
  return (
    <>
      {Object.entries(tags).map(([name, content]) => (
        <meta key={name} property={`og:${name}`} content={content} />
      ))}
      <meta name="twitter:card" content="summary" />
    </>
  );
}
