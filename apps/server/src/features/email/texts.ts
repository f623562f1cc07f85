import type { Language } from '@turnstone/contracts';

export type Purpose = 'confirm' | 'reset';

interface Text {
  /** It holds nothing that a player typed, since a stranger may get it. */
  subject: string;
  beforeLink: (name: string, site: string) => string;
  afterLink: string;
}

/** The French and German are model-made. */
export const texts: Record<Language, Record<Purpose, Text>> = {
  en: {
    confirm: {
      subject: 'Confirm your email address',
      beforeLink: (name, site) =>
        `To use this address for the account “${name}” at ${site}, open this link within a day:`,
      afterLink: 'If that account is not yours, ignore this email.',
    },
    reset: {
      subject: 'Set a new password',
      beforeLink: (name, site) =>
        `To set a new password for your account “${name}” at ${site}, open this link within an hour:`,
      afterLink: 'If you did not ask for this, ignore this email. Your password stays as it is.',
    },
  },
  fr: {
    confirm: {
      subject: 'Confirmez votre adresse e-mail',
      beforeLink: (name, site) =>
        `Pour associer cette adresse au compte «\u00a0${name}\u00a0» sur ${site}, ouvrez ce lien dans les 24 heures\u00a0:`,
      afterLink: 'Si ce compte n’est pas le vôtre, ignorez cet e-mail.',
    },
    reset: {
      subject: 'Choisissez un nouveau mot de passe',
      beforeLink: (name, site) =>
        `Pour changer le mot de passe de votre compte «\u00a0${name}\u00a0» sur ${site}, ouvrez ce lien dans l’heure\u00a0:`,
      afterLink:
        'Si vous n’avez rien demandé, ignorez cet e-mail. Votre mot de passe reste le même.',
    },
  },
  de: {
    confirm: {
      subject: 'Bestätige deine E-Mail-Adresse',
      beforeLink: (name, site) =>
        `Um diese Adresse für das Konto „${name}“ auf ${site} zu verwenden, öffne innerhalb eines Tages diesen Link:`,
      afterLink: 'Wenn das nicht dein Konto ist, ignoriere diese E-Mail.',
    },
    reset: {
      subject: 'Setze ein neues Passwort',
      beforeLink: (name, site) =>
        `Um für dein Konto „${name}“ auf ${site} ein neues Passwort zu setzen, öffne innerhalb einer Stunde diesen Link:`,
      afterLink:
        'Wenn du das nicht angefordert hast, ignoriere diese E-Mail. Dein Passwort bleibt, wie es ist.',
    },
  },
};
